"""Ranked completion on a bare marisa trie."""

import heapq
from collections.abc import Mapping

import marisa_trie


class Completer:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self._trie = marisa_trie.Trie(weights)
        ranked = sorted(weights, key=lambda word: (-weights[word], word))
        self._rank = {word: place for place, word in enumerate(ranked)}

    def complete(self, prefix: str, limit: int) -> list[str]:
        return heapq.nsmallest(limit, self._trie.keys(prefix), key=self._rank.__getitem__)
