"""How much each kind of evidence counts. All are log-odds unless a comment says otherwise."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Weights:
    """Set on the tuning halves named in docs/router-results.md. Zero turns a weight off."""

    # A tool as the answer to one step.
    words: float = 3.4
    vocabulary: bool = True
    sentence: float = 1.0
    text_tokens: float = 6.0
    name_tokens: float = 8.0
    name_length: float = -0.4
    takes_id: float = 0.9
    takes_that_id: float = 4.5
    takes_value: float = 1.8
    lacks_value: float = -1.5
    reads_for_question: float = 0.8
    removes_unasked: float = -1.3
    # Shares of the score of the whole request, the tool's service and the tool's look-up.
    context: float = 1.1
    service: float = 1.2
    look_up_context: float = 0.3

    # A piece of the request as a step of its own.
    split: bool = True
    whole: float = 0.5
    part: float = -1.2
    first_part: float = -0.5
    last_part: float = 1.0
    many_parts: float = -0.7
    strong_part: float = 0.45
    restated: float = -1.0

    # An input as one that needs a look-up.
    hops: tuple[float, ...] = (1.0, 2.0)
    need_bias: float = 1.4
    need_optional: float = -2.4
    need_plain: float = -0.8
    need_any_id_given: float = -3.0
    need_given: float = -3.0

    # A tool as that look-up.
    source_bias: float = -6.7
    source_searches: float = 2.0
    source_searches_for_name: float = 1.5
    source_lists: float = 1.1
    source_reads: float = 2.4
    source_takes_text: float = 0.7
    source_needs_id: float = -0.7
    source_owns: float = 1.6
    source_same_field: float = 0.9
    source_same_service: float = 2.4
    source_same_nouns: float = 2.4
    source_of_contact: float = 1.1
    source_score: float = 0.9

    # A recent message as the one that says what is wanted.
    earlier_message: float = -3.0
    strong_message: float = 0.5

    # Factors on a tool's chance: once it has been called, and once an id that it takes is known.
    called: float = 0.02
    ready: float = 20.0


FULL = Weights()
WORDS_ONLY = replace(FULL, words=4.5)
