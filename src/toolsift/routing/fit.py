"""The chance that any tool in the catalog serves a request."""

from math import log

from toolsift.routing.scoring import Scored, sigmoid

THRESHOLD = 0.3


def fit(scored: Scored) -> float:
    """A logistic curve for the default encoder, set for one request in five having no tool.

    A larger catalog has closer matches by chance alone, so it must show a closer one.
    """
    odds = 24.9 * scored.closest + 3.6 * scored.covered + 0.33 * float(scored.overall.max())
    return sigmoid(odds - 1.14 * log(len(scored.overall)) - 11.5)
