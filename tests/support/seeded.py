"""What the property tests share. Each tries the same examples on every run."""

import json

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
keywords = st.sampled_from(["$ref", "#", "type", "array", "properties", "allOf", "in", "name"])
texts = keywords | st.text(max_size=8) | st.text('/*",]\\ ', max_size=5)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


def slots(value):
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield value, key
            yield from slots(child)


@st.composite
def damaged(draw, sample):
    """A copy with one part replaced by any value."""
    document = json.loads(json.dumps(sample))
    places = list(slots(document))
    holder, key = places[draw(st.integers(0, len(places) - 1))]
    holder[key] = draw(values)
    return document
