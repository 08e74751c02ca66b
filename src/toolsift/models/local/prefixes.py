"""Bookkeeping for the engine's prefix cache, which reports nothing about itself."""

from collections import OrderedDict
from collections.abc import Sequence
from itertools import takewhile

# Tokens in one block of OpenVINO's key-value cache on a CPU.
BLOCK = 32


def block_keys(ids: Sequence[int]) -> list[int]:
    """A key for each whole block. Two prompts share a key only if they agree up to its end."""
    keys, key = [], 0
    for end in range(BLOCK, len(ids) + 1, BLOCK):
        key = hash((key, *ids[end - BLOCK : end]))
        keys.append(key)
    return keys


class Prefixes:
    """The blocks believed to be cached. Like the engine, it drops the least recently used."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._keys: OrderedDict[int, None] = OrderedDict()

    def known(self, keys: Sequence[int]) -> int:
        """How many of a prompt's leading blocks are cached."""
        return sum(1 for _ in takewhile(self._keys.__contains__, keys))

    def add(self, keys: Sequence[int]) -> None:
        for key in keys:
            self._keys[key] = None
            self._keys.move_to_end(key)
        while len(self._keys) > self.capacity:
            self._keys.popitem(last=False)
