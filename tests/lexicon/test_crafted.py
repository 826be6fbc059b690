"""A compact index that lies under true checksums gives an answer or an error, and nothing worse."""

import tracemalloc
import zlib

import msgpack
import pytest
from crafting import BASES, EDITS, ODD_CHARACTERS, ODD_VALUES, Draft, ask_everything
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex
from wordindex.lexicon import container

NUMBERS = st.integers(0, 2**16 - 1)


def refusal(draft):
    data = draft.pack()
    ask_everything(data)
    with pytest.raises(wordindex.IndexFileError, match="is damaged") as caught:
        list(wordindex.open(data))
    return str(caught.value)


def chain(depth, letters, keys):
    """Each node has an edge for each of the first letters, and all lead to the node before."""
    draft = Draft("plain")
    labels = [letter << 2 | (letter == letters - 1) for letter in range(letters)]
    draft.put("edge-labels", bytes(label | 2 for label in labels) + bytes(labels) * (depth - 1))
    draft.put("edge-kinds", bytes(letters) + bytes([1] + [3] * (letters - 1)) * (depth - 1))
    draft.put("edge-distances", b"\1" * (letters - 1) * (depth - 1))
    draft.put("edge-popular", b"")
    draft.contents |= {"nodes": depth, "keys": keys, "words": keys}
    return draft


@pytest.mark.parametrize("base", BASES)
def test_an_unedited_draft_is_sound(base):
    assert ask_everything(Draft(base).pack()) == set()


@settings(max_examples=3 * settings().max_examples)
@given(
    st.sampled_from(list(BASES)),
    st.lists(st.tuples(st.sampled_from(EDITS), NUMBERS, NUMBERS), min_size=1, max_size=3),
)
def test_any_edits(base, edits):
    draft = Draft(base)
    for edit, *numbers in edits:
        edit(draft, *numbers)
    ask_everything(draft.pack())


def test_odd_values_in_each_place_of_the_contents(compiled):
    step = 1 if compiled else 7
    for where in range(len(Draft("digraphs").slots())):
        for which in range(where % step, len(ODD_VALUES), step):
            draft = Draft("digraphs")
            draft.set_value(where, which)
            ask_everything(draft.pack())


@pytest.mark.parametrize("base", ["weighted", "respelt"])
@pytest.mark.parametrize("digraphs", [[], ["ch"]])
def test_keys_that_are_not_folded(base, digraphs):
    for letter in ODD_CHARACTERS:
        draft = Draft(base)
        draft.contents["alphabet"] = "".join(sorted({*"acst", letter}))
        draft.contents["folding"]["digraphs"] = digraphs
        ask_everything(draft.pack())


@pytest.mark.parametrize("place", [[0, 2**64 - 1], [-8, 8], [4, 4], [0], "ab", None, [0.0, 8]])
def test_a_section_that_lies_nowhere(place, monkeypatch):
    draft, packb = Draft("plain"), msgpack.packb
    monkeypatch.setattr(msgpack, "packb", lambda table: packb(table | {"sections": {"a": place}}))
    assert "table of contents" in refusal(draft)


@pytest.mark.parametrize("name", [*container.PACKED_GRAPH, "patches", "word-repeats"])
def test_a_missing_section(name):
    draft = Draft("respelt")
    del draft.sections[name]
    refusal(draft)


@pytest.mark.parametrize("keys", [1, 2**20, 20_000_000, 2**32, 2**63])
def test_a_small_graph_of_countless_words(keys):
    refusal(chain(64, 2, keys))


def test_a_chain_may_be_as_long_as_a_word_and_no_longer():
    assert list(wordindex.open(chain(100, 1, 1).pack())) == ["a" * 100]
    for depth in (101, 100_000):
        assert "too long a word" in refusal(chain(depth, 1, 1))


def test_digraphs_allow_a_longer_key_but_no_more_letters():
    draft = chain(500, 1, 1)
    draft.contents["folding"]["digraphs"] = ["ch"]
    assert "grid" in ask_everything(draft.pack())


@pytest.mark.parametrize("stated", [10, container.MAX_INFLATED + 1])
def test_a_section_is_not_inflated_past_its_stated_size(stated):
    draft = Draft("plain")
    draft.sections["edge-labels"] = zlib.compress(bytes(20_000_000), 1)
    draft.contents["inflated"]["edge-labels"] = stated
    index = wordindex.open(draft.pack())
    tracemalloc.start()
    try:
        with pytest.raises(wordindex.IndexFileError, match="edge-labels"):
            list(index)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "patches",
    [b"\n" * 100_000, b"\n\xff" * 9, b"\nx" * 9, b"", ("\n" + "\u00ad" * 5000).encode() * 9],
    ids=["too many", "no text", "another word", "too few", "too long"],
)
def test_unsound_patches(patches):
    draft = Draft("respelt")
    draft.put("patches", patches)
    assert "patches" in (said := refusal(draft)) or "spelling" in said


@pytest.mark.parametrize("groups", ["", "c", "ab", "aa", "ca", 5, None, ["a"]])
def test_unsound_groups(groups):
    draft = Draft("grouped")
    draft.contents["groups"] = groups
    assert "groups" in refusal(draft)


@pytest.mark.parametrize("groups", ["a", "at", "a丁"])
def test_any_sound_groups_give_the_same_words(groups):
    draft = Draft("grouped")
    draft.contents["groups"] = groups
    assert ask_everything(draft.pack()) == set()
    assert list(wordindex.open(draft.pack())) == sorted(BASES["grouped"][0])


def test_a_compact_index_has_no_section_that_would_be_trusted():
    for name in ("weights", "spellings"):
        draft = Draft("plain")
        draft.sections[name] = bytes(8)
        assert "makes no sense" in refusal(draft)
