"""Describing everything that decides a run, to be fixed before its first episode."""

import re
from importlib.metadata import version
from pathlib import Path

from toolsift.analysis.records import (
    AgentInfo,
    Manifest,
    Retrieval,
    RouterInfo,
    Setup,
    StudyInfo,
    SuiteInfo,
    candidates_digest,
)
from toolsift.bench.episode import rules_record
from toolsift.bench.player import Player
from toolsift.bench.prompt import prompt_record
from toolsift.errors import InputError
from toolsift.storage import digest
from toolsift.suite.freeze import contents, verify
from toolsift.suite.suite import Suite


def describe_suite(suite: Suite) -> SuiteInfo:
    """A frozen suite is verified here, so a changed one never runs."""
    seal = verify(suite)
    found = seal.contents if seal else contents(suite)
    return SuiteInfo(
        name=suite.name,
        digest=found.digest,
        catalogs_digest=digest(found.catalogs),
        tasks=len(suite.tasks),
        sizes=suite.sizes,
        frozen=seal is not None,
        sealed=suite.config.sealed,
        tuned_on=suite.config.tuned_on,
        first_choice=suite.first_choice,
        unseen_services=suite.config.unseen_services,
    )


def describe_run(player: Player) -> Setup:
    options, suite, model = player.options, player.suite, player.model
    suite_info, sizes = describe_suite(suite), options.choose_sizes(suite)
    task_ids = tuple(task.semantic_task_id for task in options.choose_tasks(suite))
    router = player.routers.at(min(suite.catalogs))
    if not router.takes_state and any(c.kind == "state" for c in player.conditions.values()):
        raise InputError(
            f"a STATE condition needs route(request, k, state); {router.name} lacks it"
        )
    return Setup(
        suite=suite_info,
        router=RouterInfo(name=options.router, settings=router.settings),
        agent=AgentInfo(
            name=options.agent, settings=model.settings if model else {}, scripted=model is None
        ),
        conditions=tuple(condition.info for condition in player.conditions.values()),
        sizes=sizes,
        repeats=options.repeats,
        prompt=prompt_record(),
        rules=rules_record(options.guard),
        tokenizer=options.tokenizer,
        task_ids=task_ids,
    )


def default_folder(setup: Setup, shard: tuple[int, int]) -> Path:
    """The same options give the same folder, so repeating a command resumes it."""
    parts = [setup.suite.name, setup.router.name, setup.agent.name]
    parts.append(digest(setup.model_dump(mode="json"))[:8])
    parts += [f"shard{shard[0]}of{shard[1]}"] * (shard[1] > 1)
    return Path("runs", re.sub(r"[^\w.-]+", "_", "-".join(parts)))


def new_manifest(
    setup: Setup,
    rows: list[Retrieval],
    index_tokens: int,
    shard: tuple[int, int],
    study: StudyInfo | None,
) -> Manifest:
    return Manifest(
        **{name: getattr(setup, name) for name in Setup.model_fields},
        toolsift=version("toolsift"),
        candidates=candidates_digest(rows),
        index_tokens=index_tokens,
        shard=shard,
        study=study,
    )
