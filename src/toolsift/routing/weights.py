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
    need_indirect: float = 0.5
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
    # Past this strength a message plainly asks for something, and only its age counts.
    clear_message: float = 100.0

    # Factors on a tool's chance: once it has been called, and once an id that it takes is known.
    called: float = 0.02
    ready: float = 20.0


# For an encoder without the adapter, with it, and for none.
PLAIN = Weights()
FULL = replace(
    PLAIN,
    words=2.9,
    sentence=1.7,
    name_tokens=7.0,
    name_length=0.0,
    takes_id=1.9,
    takes_that_id=4.0,
    takes_value=2.8,
    lacks_value=-1.1,
    context=0.7,
    service=1.0,
    whole=1.4,
    part=-0.3,
    restated=-0.2,
    first_part=-0.9,
    last_part=0.2,
    hops=(1.5, 2.2),
    need_bias=1.2,
    need_optional=-2.8,
    need_given=-3.3,
    source_searches=1.7,
    source_searches_for_name=2.4,
    source_reads=3.2,
    source_takes_text=0.3,
    source_needs_id=-0.2,
    source_owns=2.2,
    source_same_field=1.3,
    source_same_service=2.9,
    source_same_nouns=2.8,
    source_score=1.0,
    earlier_message=-4.0,
    strong_message=1.5,
    clear_message=16.0,
)
WORDS_ONLY = replace(PLAIN, words=4.5)
