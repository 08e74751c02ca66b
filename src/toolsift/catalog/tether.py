"""Run as `tether.py PARENT_PID COMMAND...`: a command that cannot outlive that parent.

The MCP SDK starts a server in a process group of its own, and stops it only on an orderly exit.
This leads that group, and ends it when the server exits or the parent is gone, even by SIGKILL.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time

_POLL_SECONDS = 0.1
_GRACE_SECONDS = 1


def main(parent: int, command: list[str]) -> None:
    group = os.getpid()
    signal.signal(signal.SIGTERM, lambda *_: None)
    server = subprocess.Popen(command)
    # Each end of the connection must notice when the other closes it.
    os.close(0)
    os.close(1)
    while server.poll() is None and os.getppid() == parent:
        time.sleep(_POLL_SECONDS)
    os.killpg(group, signal.SIGTERM)
    with contextlib.suppress(subprocess.TimeoutExpired):
        server.wait(_GRACE_SECONDS)
    os.killpg(group, signal.SIGKILL)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
