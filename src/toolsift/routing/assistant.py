"""A chat model's restatement of a request as the API operations that it needs."""

import re
from collections.abc import Sequence

from toolsift.models.chat import ChatModel, Message

PROMPT = """\
You turn a user's request, in any language, into the API operations that would carry it out.
Reply in English with one short line for each operation, in order, at most three, in the plain \
words of API documentation: a verb and the kind of object. Leave out names, ids and values. \
When the request names an object but gives no id for it, begin with the search that finds it. \
Do not answer the request."""
# A field that none of the measured catalogs covers, so that the examples teach only the form.
EXAMPLES = (
    ("is anyone still sitting on our copy of Middlemarch?", "Search books\nList loans of a book"),
    ("Das Beet bd_71 ist zu trocken, dreh da bitte das Wasser auf", "Start irrigation of a plot"),
    ("강민호 선수 이제 우리 팀 아니니까 명단에서 빼줘", "Search players\nRemove player from team"),
)
_MAX_LINES = 4
_MAX_CHARACTERS = 2000
_BULLET = re.compile(r"^\W*(?:\d+[.)]\s)?")


def restate(model: ChatModel, texts: Sequence[str]) -> tuple[str, ...]:
    """The reply only adds words to search for, so a poor or hostile one can do little harm."""
    messages = [Message("system", PROMPT)]
    for request, reply in EXAMPLES:
        messages += [Message("user", request), Message("assistant", reply)]
    messages.append(Message("user", "\n".join(text[:_MAX_CHARACTERS] for text in texts)))
    lines = (_BULLET.sub("", line).strip() for line in model.complete(messages).text.splitlines())
    return tuple(dict.fromkeys(line[:200] for line in lines if line))[:_MAX_LINES]
