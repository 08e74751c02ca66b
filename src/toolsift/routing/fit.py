"""The chance that any tool in the catalog serves a request."""

from math import log

from toolsift.routing.scoring import Scored, sigmoid

THRESHOLD = 0.3


def fit(scored: Scored) -> float:
    """A logistic curve for the default encoder, set for one request in five having no tool.

    A larger catalog has closer matches by chance alone, so it must show a closer one.
    """
    odds = 14.2 * scored.closest + 6.2 * scored.covered + 0.45 * float(scored.overall.max())
    return sigmoid(odds - 1.05 * log(len(scored.overall)) - 7.9)
