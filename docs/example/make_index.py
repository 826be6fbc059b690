"""Run this after editing words.txt. Players get the index, and never the list."""

from pathlib import Path

import wordindex

here = Path(__file__).parent
words = wordindex.read_words(here / "words.txt")
report = wordindex.build(words, here / "wordgame" / "words.widx", profile="words", min_length=3)
print(f"{report.words} words in {report.size:,} bytes")
