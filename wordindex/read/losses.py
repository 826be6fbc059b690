"""The warnings that most of a list's text became no words."""

from wordindex.read.entries import Entries
from wordindex.read.notes import Notes, quoted

# In characters. A title or a comment may outweigh a short list, and nothing be amiss.
LEAST_LOSS = 100


def warn_of_unread_text(notes: Notes, kept: int, entries: Entries) -> None:
    """`kept` is how many characters were read as entries, with what stands beside them."""
    lost = notes.lost.total()
    skipped = {item.reason: item for item in notes.skipped if item.reason in notes.lost}
    outnumbered = sum(item.count for item in skipped.values()) > 2 * len(entries.words)
    if lost > kept and (lost >= LEAST_LOSS or outnumbered):
        worst = skipped[notes.lost.most_common(1)[0][0]]
        notes.warn(
            f"Most of the text of {notes.name} is left out ({worst.reason}), such as "
            f"{quoted(worst.example)}. If it holds words, see --format and --column."
        )
