"""Playing episodes on a Dask cluster. The journal stays with the process that started the run."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from toolsift.analysis.records import Key, Manifest, Retrieval
from toolsift.analysis.run import Run
from toolsift.bench.episode import Played
from toolsift.bench.manifest import describe_run
from toolsift.bench.options import Options
from toolsift.bench.player import Pending, Player
from toolsift.bench.pool import windowed
from toolsift.bench.tally import Execute
from toolsift.errors import InputError, ToolsiftError
from toolsift.suite.suite import Suite

try:
    import distributed
except ImportError:
    raise InputError("--cluster needs the cluster extra: install toolsift[cluster]") from None

# Enough to keep a worker busy while its last result travels.
_QUEUED_PER_THREAD = 2


@dataclass
class _Seat(distributed.WorkerPlugin):
    """Dask gives this to every worker, those that join or restart later included."""

    name: str
    options: Options
    suite: Suite
    manifest: Manifest
    candidates: list[Retrieval]

    def setup(self, worker: distributed.Worker) -> None:
        self.player = Player(self.options, self.suite)
        self.player.use_candidates(self.candidates)
        found = self.manifest.differences(describe_run(self.player))
        # The suite came with the seat, though its folder may not exist on this machine.
        if differences := [name for name in found if not name.startswith("suite.")]:
            raise InputError(f"the worker {worker.name} differs in {', '.join(differences)}")

    def teardown(self, worker: distributed.Worker) -> None:
        # Dask calls this after a failed setup too.
        if hasattr(self, "player"):
            self.player.close()


def _play(seat: str, key: Key) -> Played | Pending:
    plugin = distributed.get_worker().plugins[seat]
    assert isinstance(plugin, _Seat)
    return plugin.player.play(key)


@contextmanager
def on_cluster(address: str, player: Player, run: Run) -> Iterator[Execute]:
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ToolsiftError(f"no Dask scheduler answers at {address}: {error}") from None
    seat = _Seat(f"toolsift-{uuid4()}", player.options, player.suite, run.manifest, run.retrieval)

    def submit(key: Key, done: Callable[[Any], None]) -> None:
        def finish(future: distributed.Future[Any]) -> None:
            try:
                done(future.result())
            except (distributed.KilledWorker, distributed.client.FutureCancelledError) as error:
                done(Pending(key, f"the cluster lost the episode: {error}"))
            except Exception as error:
                done(error)
            finally:
                running.discard(future)

        future = client.submit(_play, seat.name, key, pure=False)
        # Dask forgets a task as soon as nothing refers to its future.
        running.add(future)
        future.add_done_callback(finish)

    def execute(keys: Iterable[Key]) -> Iterator[Played | Pending]:
        threads = sum(client.nthreads().values())
        return windowed(submit, keys, player.options.concurrency or threads * _QUEUED_PER_THREAD)

    running: set[distributed.Future[Any]] = set()
    with client:
        client.wait_for_workers(1)
        try:
            client.register_plugin(seat)
            yield execute
        finally:
            with suppress(Exception):
                client.unregister_worker_plugin(seat.name)
