"""A suite made from labelled requests, which scores only the first tool that the agent picks."""

from collections.abc import Sequence

from toolsift.catalog import Catalog
from toolsift.suite.config import Config
from toolsift.suite.labelled import Labelled
from toolsift.suite.suite import Suite, sorted_catalog
from toolsift.suite.task import Step, Task


def first_choice_suite(name: str, catalog: Catalog, requests: Sequence[Labelled]) -> Suite:
    width = len(str(len(requests)))
    tasks = tuple(
        Task(
            semantic_task_id=f"request-{number:0{width}}",
            task_stratum="supported" if request.required else "unsupported",
            language=request.language,
            query=request.query,
            steps=tuple(Step(id=route, route=route) for route in request.required),
            decline="" if request.required else "labelled with no tool",
        )
        for number, request in enumerate(requests, start=1)
    )
    catalogs = {len(catalog): sorted_catalog(list(catalog))}
    return Suite(Config(name=name, catalog=""), catalogs, tasks, first_choice=True)
