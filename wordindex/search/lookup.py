"""Whether each of many texts is a word."""

from __future__ import annotations

from wordindex.base.arguments import any_text
from wordindex.base.limits import MAX_LETTERS, MAX_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon


def check(lexicon: Lexicon, words: Iterable[str], deadline: Deadline) -> list[bool]:
    answers: list[bool] = []
    for batch in deadline.batches(words, "checking"):
        if lexicon.has_graph and len(batch) > 1:
            from wordindex.search.spelling_kernel import Speller, are_short

            if are_short(batch, MAX_LETTERS):  # so they fold quickly, as one text
                text = lexicon.folding.letters("\n".join(batch))
                valid = Speller(lexicon.graph(deadline), deadline).check_lines(text)
                if len(valid) == len(batch):  # else a word holds a line feed
                    answers += valid
                    continue
        holds, key = lexicon.words.holds, lexicon.folding.key
        for word in batch:
            answers.append(len(any_text("a word", word)) <= MAX_TEXT and holds(key(word)))
            deadline.check()
    return answers
