"""What the router reads from one tool: its words, the ids that it needs and those that it gives."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from toolsift.catalog import Effect, Tool
from toolsift.routing.fields import Field, fields
from toolsift.routing.words import FILLER, keywords, spaced, term_set, terms

Terms = frozenset[str]

_ID = term_set("id uid uuid guid ref reference key no num number code sku uri urn arn slug handle")
_SAYS_ID = term_set("id identifier")
_SEARCH = term_set("search find lookup look query locate")
_LIST = term_set("list ls browse")
_READ = _SEARCH | _LIST | term_set("get retrieve fetch read show view describe info detail")
_NOT_NOUNS = _ID | _READ | FILLER | term_set("post put patch delete create update remove add set")
_WRAPPERS = term_set("data results items values records entries objects rows hits matches nodes")
_FREE_TEXT = term_set("q query name search term keyword text title")
_EMAIL, _PHONE = term_set("email mail"), term_set("phone mobile telephone sms")
_KINDS = {
    "email": _EMAIL | term_set("attendees invitees recipients cc"),
    "phone": _PHONE,
    "url": term_set("url link"),
    "date": term_set("date day deadline due start"),
    "money": term_set("amount price cost currency cents"),
}
REMOVE = term_set("delete remove purge erase terminate destroy wipe cancel void revoke")
_ADDRESSEE = term_set("to recipient")
_SERVICE = re.compile(r"(.+?)(?:\.|__|/|:)(.+)", re.DOTALL)
_MARKUP = re.compile(r"\]\([^)]*\)|https?://\S+|[\[`*]")
_MAX_NEEDS = 4


@dataclass(frozen=True, slots=True)
class Need:
    """An input whose value another tool may have to find.

    An `id` names a `thing`. A `plain` input is just a string, which counts only if a tool of the
    same service gives it as an id.
    """

    name: str
    thing: Terms
    kind: Literal["id", "plain", "email", "phone"]
    required: bool

    @property
    def labels(self) -> Terms:
        """What its ids may begin with: a word of the thing, or initials, as `po` in `po_81`."""
        initials = "".join(term[0] for term in terms(self.name) if term not in _ID)
        return self.thing | {initials} if len(initials) > 1 else self.thing


@dataclass(frozen=True, slots=True)
class Profile:
    """`owns` are the things whose ids the tool is about; `mentions` those it gives in passing.

    `takes` and `requires` are kinds of value, in the words of `Clues.kinds`.
    """

    tool: Tool
    terms: tuple[str, ...]
    counts: tuple[float, ...]
    service: str
    nouns: Terms
    needs: tuple[Need, ...]
    outputs: tuple[Terms, ...]
    owns: Terms
    mentions: Terms
    searches: bool
    lists: bool
    reads: bool
    takes_text: bool
    removes: bool
    takes: tuple[str, ...]
    requires: tuple[str, ...]

    @property
    def required_ids(self) -> list[Need]:
        return [need for need in self.needs if need.required and need.kind == "id"]


def tool_text(tool: Tool) -> str:
    """What the encoder reads. The name ends at the first colon."""
    arguments = [field for field in fields(tool.input_schema) if field.depth == 0]
    inputs = ", ".join(spaced(" ".join(map(str, [f.name, *f.choices[:6]]))) for f in arguments[:8])
    text = f"{spaced(tool.name)}: {_prose(tool.description)[:300]}"
    return f"{text} ({inputs[:120]})" if inputs else text


def profile(tool: Tool) -> Profile:
    match = _SERVICE.fullmatch(tool.name)
    service, operation = match.groups() if match else ("", tool.name)
    named = term_set(operation)
    opening = terms(tool.description[:80])
    nouns = named - _NOT_NOUNS
    inputs, outputs = fields(tool.input_schema), fields(tool.output_schema)
    arguments = [field for field in inputs if field.depth == 0]
    required = [field for field in arguments if field.name in tool.required_inputs]
    needs = [n for f in arguments if (n := _need(f, nouns, f.name in tool.required_inputs))]
    needs.sort(key=lambda need: (not need.required, need.kind == "plain"))
    reads = tool.effect is Effect.READ or bool(named & _READ)
    searches = bool(named.union(opening[:3]) & _SEARCH)
    lists = bool(named.union(opening[:8]) & _LIST)
    subject = nouns.difference(*(name_terms(field.name) for field in required))
    owns, mentions = _offers(tool, outputs, subject)
    if reads and (searches or lists or not outputs):
        # Where the schema shows no id, the tool's own words say what it returns.
        owns |= subject if nouns else term_set(tool.description[:160]) - _NOT_NOUNS
    counts = _term_counts(tool, inputs, outputs)
    return Profile(
        tool=tool,
        terms=tuple(counts),
        counts=tuple(counts.values()),
        service=service,
        nouns=nouns,
        needs=tuple(needs[:_MAX_NEEDS]),
        outputs=tuple({name_terms(field.name): None for field in outputs}),
        owns=owns,
        mentions=mentions,
        searches=searches,
        lists=lists,
        reads=reads,
        takes_text=any(name_terms(field.name) <= _FREE_TEXT for field in arguments),
        removes=bool(named & REMOVE),
        takes=tuple(kind for field in arguments for kind in _kinds(field)),
        requires=tuple(kind for field in required for kind in _kinds(field)),
    )


@lru_cache(maxsize=2**16)
def name_terms(name: str) -> Terms:
    """The same for `customer_id`, `customerId` and `CustomerIds`."""
    return term_set(name)


@lru_cache(maxsize=2**16)
def _is_id(name: str) -> bool:
    return not _ID.isdisjoint(terms(name)[-1:])


def _prose(description: str) -> str:
    return " ".join(_MARKUP.sub("", description[:2000]).split())


def _term_counts(tool: Tool, inputs: list[Field], outputs: list[Field]) -> dict[str, float]:
    inputs, outputs = inputs[:60], outputs[:40]
    counts: dict[str, float] = {}
    for weight, texts in (
        (1.0, [tool.name, _prose(tool.description)[:600]]),
        (1.0, [str(choice) for field in inputs for choice in field.choices[:20]]),
        (0.7, [f"{field.name} {field.description[:200]}" for field in inputs]),
        (0.5, [f"{field.name} {field.description[:100]}" for field in outputs]),
    ):
        for term in keywords(" ".join(texts)):
            counts[term] = counts[term] + weight if term in counts else weight
    return counts


def _kinds(field: Field) -> list[str]:
    words = name_terms(f"{field.name} {field.format} {field.description[:40]}")
    kinds = [kind for kind, signs in _KINDS.items() if not words.isdisjoint(signs)]
    is_number = field.schema.get("type") in ("integer", "number") and "id" not in words
    return [*kinds, "number"] if is_number else kinds


def _need(field: Field, nouns: Terms, required: bool) -> Need | None:
    words, kind = name_terms(field.name), field.schema.get("type")
    if not words or field.choices or kind in ("boolean", "object", "number"):
        return None
    said_id = not _SAYS_ID.isdisjoint(terms(field.description[:40])[:4])
    if (said_id or _is_id(field.name)) and not words & _PHONE:
        thing = words - _NOT_NOUNS or nouns & term_set(field.description[:200]) or nouns
        return Need(field.name, thing, "id", required)
    if required:
        about = words | term_set(f"{field.format} {field.description[:40]}")
        about |= nouns if words <= _ADDRESSEE else frozenset()
        if about & _EMAIL:
            return Need(field.name, name_terms("email"), "email", required)
        if about & _PHONE:
            return Need(field.name, name_terms("phone"), "phone", required)
    if kind != "string" or words & _FREE_TEXT or field.format:
        return None
    # Some APIs call an order's id just `order`.
    return Need(field.name, words, "id" if required and words <= nouns else "plain", required)


def _offers(tool: Tool, outputs: list[Field], subject: Terms) -> tuple[Terms, Terms]:
    """An object's first id is its own, unless the caller gave it; later ones point elsewhere."""
    owns: set[str] = set()
    mentions: set[str] = set()
    identified = set()
    for field in outputs:
        words = name_terms(field.name)
        mentions.update(["email"] * bool(words & _EMAIL), ["phone"] * bool(words & _PHONE))
        if not _is_id(field.name):
            continue
        if field.name in tool.required_inputs and not field.listed:
            identified.add(field.parent)
            continue
        holder = name_terms(field.parent) - _WRAPPERS
        if thing := words - _NOT_NOUNS:
            (mentions if field.parent in identified else owns).update(thing)
        elif holder and not field.listed:
            mentions |= holder
        else:
            owns |= subject | holder
        identified.add(field.parent)
    return frozenset(owns), frozenset(mentions)
