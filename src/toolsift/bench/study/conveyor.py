"""Running a study's stages in order. A stage that has ended is final, whatever it showed."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import Field

from toolsift.analysis.gates import Gate, Status
from toolsift.analysis.records import Setup, StudyInfo
from toolsift.analysis.report import write_report
from toolsift.analysis.run import EPISODES, MANIFEST, Run, load_run, read_rows
from toolsift.analysis.summary import summarise
from toolsift.analysis.verdict import Verdict, verdict
from toolsift.bench.controls import Allowance, Watcher
from toolsift.bench.journal import locked
from toolsift.bench.options import Options
from toolsift.bench.runner import run_bench
from toolsift.bench.study.evidence import earlier_evidence, promotion_gate
from toolsift.bench.study.preregistration import FORMAT_VERSION, Stage, read_preregistration
from toolsift.errors import InputError, ToolsiftError, nearest
from toolsift.storage import digest, parse, read_json, write_json
from toolsift.suite.config import locate
from toolsift.suite.rules import Strict

LEDGER = "study.json"
PART_PLAYED = "every episode within --sizes and --conditions has been played"
_SHARED_PARTS = ("router", "prompt", "rules", "tokenizer")


class Ledger(Strict):
    """The digest of each ended stage, and the condition manifest once it is fixed."""

    format_version: int = Field(default=FORMAT_VERSION, le=FORMAT_VERSION)
    preregistration: str
    stages: dict[str, str] = Field(default_factory=dict)
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True)
class StageStatus:
    name: str
    state: Literal["ended", "started", "waiting"]
    episodes: int = 0
    pending: int | None = None
    promotion: Gate | None = None
    verdict: Verdict | None = None


@dataclass(frozen=True)
class StudyStatus:
    """`claim` has each condition's eight criteria, once the claim stage has started."""

    name: str
    preregistration: str
    stages: list[StageStatus]
    conditions: tuple[str, ...]
    claim: dict[str, Gate]
    verdict: str


class Study:
    def __init__(self, file: Path, folder: Path | None = None) -> None:
        self.plan = read_preregistration(file)
        self.folder = folder or Path("runs", f"study-{self.plan.name}")
        self._file = file
        self._load()

    def run(
        self,
        base: Options,
        watcher: Watcher,
        allowance: Allowance,
        until: str | None = None,
    ) -> str | None:
        """Run pending stages through `until`. Returns why it stopped early, if it did."""
        names = [stage.name for stage in self.plan.stages]
        if until and until not in names:
            raise InputError(f"the study has no stage {until!r}{nearest(until, names)}")
        if not (self.folder / LEDGER).exists():
            # A slip in a late stage must show now, while the file may still be corrected.
            for stage in self.plan.stages:
                options = self._options(stage, base)
                options.check_agent()
                suite = options.load_suite()
                options.choose_sizes(suite)
                options.choose_tasks(suite)
        with locked(self.folder):
            self._load()
            for stage in self.plan.stages[: names.index(until) + 1 if until else None]:
                if stage.name in self._ledger.stages:
                    continue
                watcher.notice(f"Stage {stage.name}")
                if stopped := self._run_stage(stage, base, watcher, allowance):
                    return stopped
        return None

    def status(self) -> StudyStatus:
        stages = [self._stage_status(stage) for stage in self.plan.stages]
        claim, words = {}, "No claim: it lacks evidence, as no claim stage has run."
        last = self.plan.stages[-1]
        if last.role == "claim" and last.name in self._runs:
            summary = summarise(self._runs[last.name])
            claim = {n: c.claim_gate for n, c in summary.conditions.items() if c.claim_gate}
            words = verdict(summary).claim
        ledger = self._ledger
        return StudyStatus(
            self.plan.name, ledger.preregistration, stages, ledger.conditions, claim, words
        )

    def _load(self) -> None:
        path = self.folder / LEDGER
        self._ledger = Ledger(preregistration=self.plan.digest)
        if path.exists():
            self._ledger = parse(Ledger, read_json(path), path)
        if self._ledger.preregistration != self.plan.digest:
            raise InputError(
                f"{self._file} is not the preregistration that {self.folder} was started with; "
                "a changed study needs another --out"
            )
        folders = {stage.name: self.folder / stage.name for stage in self.plan.stages}
        self._runs = {n: load_run(f) for n, f in folders.items() if (f / MANIFEST).exists()}
        for name, run in self._runs.items():
            if not run.manifest.study or run.manifest.study.preregistration != self.plan.digest:
                raise InputError(f"{folders[name]} was not run under this preregistration")
        for name, recorded in self._ledger.stages.items():
            if name not in self._runs or _stage_digest(self._runs[name]) != recorded:
                raise ToolsiftError(f"the stage {name} has changed or gone since it ended")

    def _record(self, **changes: object) -> None:
        self._ledger = self._ledger.model_copy(update=changes)
        write_json(self.folder / LEDGER, self._ledger.model_dump())

    def _run_stage(
        self, stage: Stage, base: Options, watcher: Watcher, allowance: Allowance
    ) -> str | None:
        if stage.role == "claim":
            self._record(conditions=self._condition_manifest(stage))
        options = self._options(stage, base)
        outcome = run_bench(options, self.folder / stage.name, watcher, allowance, self._enrol)
        run = self._runs[stage.name] = outcome.run
        write_report(run, run.folders[0])
        if run.pending:
            return outcome.stopped or PART_PLAYED
        self._record(stages={**self._ledger.stages, stage.name: _stage_digest(run)})
        return None

    def _options(self, stage: Stage, base: Options) -> Options:
        return replace(
            base,
            suite=str(locate(stage.suite, beside=self._file.parent).resolve()),
            router=self.plan.router,
            assistant=self.plan.assistant,
            agent=stage.agent or self.plan.agent,
            tokenizer=self.plan.tokenizer,
            sizes=stage.sizes,
            conditions=self._ledger.conditions if stage.role == "claim" else stage.own_conditions,
            strata=stage.strata,
            sample=stage.sample,
            repeats=stage.repeats,
        )

    def _condition_manifest(self, claim: Stage) -> tuple[str, ...]:
        promoted = [
            stage.promotion.candidate
            for stage in self.plan.stages[:-1]
            if stage.promotion
            and stage.promotion.joins_manifest
            and promotion_gate(stage.promotion, self._runs[stage.name]).status is Status.MET
        ]
        return tuple(dict.fromkeys((*claim.own_conditions, *promoted)))

    def _enrol(self, setup: Setup) -> StudyInfo:
        """Evidence about one router and prompt says nothing about another."""
        ended = [stage for stage in self.plan.stages if stage.name in self._ledger.stages]
        for stage in ended:
            differences = self._runs[stage.name].manifest.differences(setup)
            if changed := [name for name in differences if name.startswith(_SHARED_PARTS)]:
                raise InputError(
                    f"{', '.join(changed)} changed after the stage {stage.name}; "
                    "start the study again in another --out"
                )
        # Not sooner: until a router and an agent have loaded, a slip in the file can be corrected.
        self._record()
        summaries = {str(s.role): summarise(self._runs[s.name]) for s in ended if s.role}
        claimable = [condition.name for condition in setup.conditions if condition.claimable]
        return StudyInfo(
            preregistration=self.plan.digest,
            stages=self._ledger.stages,
            earlier=earlier_evidence(summaries, claimable),
        )

    def _stage_status(self, stage: Stage) -> StageStatus:
        run = self._runs.get(stage.name)
        if run is None:
            return StageStatus(stage.name, "waiting")
        counts = len(run.episodes), run.pending
        if stage.name not in self._ledger.stages:
            return StageStatus(stage.name, "started", *counts)
        if stage.promotion:
            return StageStatus(stage.name, "ended", *counts, promotion_gate(stage.promotion, run))
        return StageStatus(stage.name, "ended", *counts, verdict=verdict(summarise(run)))


def _stage_digest(run: Run) -> str:
    rows = sorted(map(digest, read_rows(run.folders[0] / EPISODES, dict)))
    return digest([run.manifest.digest, rows])
