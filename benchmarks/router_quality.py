"""The router's recall on labelled sets, and what each of its parts adds.

python benchmarks/router_quality.py TABLE SETS_FOLDER
"""

import argparse
import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

from router_sets import HALVES, SETS, Case, print_header, print_row, read_set, recall, supported

from toolsift import Catalog, Router
from toolsift.models.encoder import DEFAULT, load_encoder
from toolsift.models.local.model import LocalModel
from toolsift.models.replies import CachedModel, ReplyStore
from toolsift.routing.exposure import Stateful
from toolsift.routing.lexical import BM25
from toolsift.routing.plugins import build_router
from toolsift.routing.weights import FULL
from toolsift.suite.suite import load_suite

SAMPLE = 400
WITHOUT = {
    "nothing": {},
    "the vocabulary": {"vocabulary": False},
    "words": {"words": 0},
    "the adapter's look-up signal": {"need_indirect": 0},
    "token matching": {"text_tokens": 0, "name_tokens": 0},
    "sentence vectors": {"sentence": 0},
    "steps": {"split": False},
    "look-ups": {"hops": (), "look_up_context": 0},
    "the service's score": {"service": 0},
    "typed values": dict.fromkeys(["takes_id", "takes_that_id", "takes_value", "lacks_value"], 0),
    "manner": dict.fromkeys(["name_length", "reads_for_question", "removes_unasked"], 0),
}
UNSEEN = ("ru", "uk", "pl", "nl", "sv", "tr", "ar", "hi", "th", "vi", "id", "el")
ASSENTS = ("Yes, do it", "ja, mach das", "はい、お願いします", "sí, adelante")


def measure(router, cases, k=5, requests=None):
    found = (router.route(request, k) for request in requests or [case.query for case in cases])
    return recall(cases, [[tool.name for tool in tools] for tools in found])


def halves(options):
    """Every supported request of every set."""
    print_header("Set", "Half", "Requests", "Default", "Default at 10", "Lexical", "BM25")
    for name in options.only:
        catalog, cases = read_set(options.sets, name)
        default, others = Router(catalog), [Router(catalog, None), BM25(catalog)]
        for half in HALVES:
            if chosen := supported(cases, half):
                figures = [measure(default, chosen), measure(default, chosen, 10)]
                print_row(name, half, len(chosen), *figures, *(measure(r, chosen) for r in others))


def languages(options):
    names = ("en", "de", "es", "ko", "ja", "mixed")
    print_header("Set", "All", *names)
    rows = [("everyday", 0), ("ha_intents", 0), *(("dev", size) for size in (100, 250, 500, 1000))]
    for name, size in rows:
        catalog, cases = read_set(options.sets, name, size)
        router, cases = Router(catalog), _untuned(cases)
        groups = [cases, *([case for case in cases if case.language == each] for each in names)]
        print_row(f"{name} at {size}" if size else name, *(measure(router, g) for g in groups))


def unseen(options):
    """Languages that neither the adapter nor the vocabulary has met, on the held-back groups."""
    sys.path.append(str(Path(__file__).parents[1] / "training"))
    from corpus import read_groups

    groups = [group for group in read_groups() if group.held_back]
    catalog = Catalog(tool for group in groups for tool in group.tools)
    examples = [e for group in groups for e in group.examples if e.language in UNSEEN]
    cases = [Case(e.text, e.wanted, e.language, "other", "") for e in examples]
    print_header(f"{len(cases)} requests, {len(catalog)} tools", "At 5", "At 1")
    for label, adapted in ("default", True), ("without the adapter", False):
        router = Router(catalog, load_encoder(adapted=adapted))
        print_row(label, measure(router, cases), measure(router, cases, 1))


def ablations(options):
    columns = []
    for name in options.only:
        catalog, cases = read_set(options.sets, name)
        routers = (Router(catalog, weights=replace(FULL, **off)) for off in WITHOUT.values())
        routers = chain(routers, [Router(catalog, load_encoder(adapted=False))])
        columns.append([measure(router, _untuned(cases)[:SAMPLE]) for router in routers])
    print_header("Without", *options.only)
    for label, *figures in zip([*WITHOUT, "the adapter"], *columns, strict=True):
        print_row(label, *figures)


def encoders(options):
    print_header("Encoder", *options.only)
    for encoder in options.encoders:
        sets = (read_set(options.sets, name) for name in options.only)
        figures = [
            measure(Router(tools, encoder), _untuned(cases)[:SAMPLE]) for tools, cases in sets
        ]
        print_row(encoder, *figures)


def assisted(options):
    catalog, cases = read_set(options.sets, "everyday")
    model = CachedModel(LocalModel(max_tokens=48, concurrency=16), ReplyStore(options.replies))
    print_header("everyday", *HALVES)
    for label, assistant in ("default", None), (f"with {model.settings['model']}", model):
        router = Router(catalog, assistant=assistant)
        router.route_many(case.query for case in supported(cases))
        print_row(label, *(measure(router, supported(cases, half)) for half in HALVES))


def refusals(options):
    """How often the router says that probably nothing fits, and how well `fit` is calibrated."""
    print_header("Set", "Requests that are", "Count", "Flagged, %")
    chances = []
    for name in options.only:
        catalog, cases = read_set(options.sets, name)
        router, groups = Router(catalog), {}
        for case in [case for case in cases if case.half == "other"][:SAMPLE] or cases:
            if case.kind != "insufficient_information":
                shortlist = router.explain(case.query)
                kind = "supported" if case.required else case.kind
                groups.setdefault(kind, []).append(shortlist.probably_nothing_fits)
                if name == "everyday":
                    chances.append((shortlist.fit, bool(case.required)))
        for kind, flags in sorted(groups.items()):
            print_row(name, kind, len(flags), f"{100 * sum(flags) / len(flags):.1f}")
    print_header("fit on everyday", "Requests", "Supported, %")
    for low, high in (0, 0.3), (0.3, 0.6), (0.6, 0.9), (0.9, 1):
        if truths := [truth for chance, truth in chances if low < chance <= high]:
            print_row(f"{low} to {high}", len(truths), f"{100 * sum(truths) / len(truths):.0f}")


def context(options):
    """Recent messages, on everyday; and the state of an episode, by replaying dev's own steps."""
    catalog, cases = read_set(options.sets, "everyday")
    router, cases = Router(catalog), _untuned(cases)
    print_header("Messages", "Recall@5")
    for label, messages in {
        "the request": lambda at, query: query,
        "the request, then an assent": lambda at, query: [query, ASSENTS[at % len(ASSENTS)]],
        "another request, then this one": lambda at, query: [cases[at - 1].query, query],
    }.items():
        requests = [messages(at, case.query) for at, case in enumerate(cases)]
        print_row(label, measure(router, cases, requests=requests))

    suite = load_suite("dev")
    router = build_router("default", suite.catalogs[500])
    fixed, changing = [], []
    for task in suite.tasks:
        opening = [tool.name for tool in router.route(task.query, 5)]
        exposure = Stateful(opening, router, task.query, 5)
        for before, step in zip(task.steps, task.steps[1:], strict=False):
            failure = before.error.kind if before.error and before.output is None else None
            exposure.observe(before.route, before.output, failure)
            routes = {call.route for call in step.calls}
            fixed.append(not routes.isdisjoint(opening))
            changing.append(not routes.isdisjoint(exposure.shown))
    print_header("Shortlist", "Later steps", "Tool on show, %")
    for label, shown in ("chosen once", fixed), ("chosen again with the state", changing):
        print_row(label, len(shown), f"{100 * sum(shown) / len(shown):.1f}")


def _untuned(cases):
    """The other half; dev has none, and is tuned on."""
    return supported(cases, "other") or supported(cases)


def main():
    tables = (halves, languages, unseen, ablations, encoders, assisted, refusals, context)
    by_name = {table.__name__: table for table in tables}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=by_name)
    parser.add_argument("sets", type=Path, help="the folder of labelled sets")
    parser.add_argument("--only", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--encoders", nargs="+", default=[DEFAULT])
    parser.add_argument("--replies", type=Path, help="a store for the assistant's replies")
    options = parser.parse_args()
    by_name[options.table](options)


if __name__ == "__main__":
    main()
