"""The shortcuts that choosing words takes."""

from hypothesis import given
from hypothesis import strategies as st

from wordindex.compile.vocabulary import _characters_in


@given(st.text("ab^]-\\[\n&|ż"), st.sets(st.sampled_from("ab^]-\\[\n&|ż")))
def test_the_characters_of_a_text_are_found_whatever_is_likely(text, likely):
    assert _characters_in(text, likely) == set(text)
