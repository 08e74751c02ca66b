"""Several command lines in one other process, which spares each the cost of starting."""

import io
import json
import os
import subprocess
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from toolsift.cli import main


def run_apart(commands, folder, environment=None, memory=None):
    """Each command's exit status and standard error, by name. `memory` is a cap, in bytes."""
    # Each thread of the linear algebra library reserves memory that it never uses.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"} | (environment or {})
    finished = subprocess.run(
        [sys.executable, "-P", __file__, json.dumps([commands, memory])],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        check=True,
        timeout=300,
    )
    return json.loads(finished.stdout)


def _run(command):
    sys.argv = ["toolsift", *command.split()]
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        try:
            main()
        except SystemExit as stop:
            return stop.code, errors.getvalue()
        except Exception:
            return None, traceback.format_exc()


if __name__ == "__main__":
    commands, memory = json.loads(sys.argv[1])
    if memory:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    print(json.dumps({name: _run(command) for name, command in commands.items()}))
