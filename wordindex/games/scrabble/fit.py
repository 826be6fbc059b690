"""Whether an index's letters fit the tiles of some rules."""

from __future__ import annotations

from wordindex.errors import QueryError
from wordindex.tiles.rules import DEFAULT, choose_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import RulesChoice, Ruleset

_LAYOUTS_KEPT = 16


def require_fit(lexicon: Lexicon, rules: Ruleset, query: str) -> None:
    if rules not in lexicon.cache:
        lexicon.require("full", query)
        _check_fit(lexicon, rules)
        if len(lexicon.cache) >= _LAYOUTS_KEPT:
            lexicon.cache.clear()
        lexicon.cache[rules] = None


def rules_for(lexicon: Lexicon, choice: RulesChoice) -> Ruleset:
    """With no choice, those of the index's language."""
    if choice is not None:
        return choose_rules(choice, None)
    rules: Ruleset | None = lexicon.cache.get(DEFAULT)
    if rules is None:
        rules = lexicon.cache[DEFAULT] = rules_of_language(lexicon.language)
    return rules


def rules_of_language(language: str | None) -> Ruleset:
    """An index with no language is taken to be English."""
    rules = choose_rules(None, language)
    if language and language != rules.language:
        raise QueryError(
            f"there are no Scrabble tiles for {language}, the language of the index. "
            "Give a rules file with --rules, or --rules en for English tiles"
        )
    return rules


def _check_fit(lexicon: Lexicon, rules: Ruleset) -> None:
    """Refuse an index whose letters would make these rules miss moves."""
    folding, names = lexicon.folding, rules.tiles.lower[1:]
    letters = list(map(folding.letters, names))
    distinct = len(set(letters)) == len(letters) and all(len(letter) == 1 for letter in letters)
    # Under rules with a C and an H but no CH, an index's digraph ch would hide real words.
    undealt = any(set(each) <= set(names) and each not in names for each in folding.digraphs)
    unfolded = rules.needs_folded_index and _has_accents(lexicon, letters)
    if distinct and not undealt and not unfolded:
        return
    digraphs = ",".join(name for name in names if len(name) > 1)
    # Single characters that would fold into two letters.
    kept = ",".join(name for name in names if len(name) == 1 < len(name.casefold()) or name == "ĳ")
    # Only a language keeps accented tiles, such as Ñ, apart when accents are folded.
    needs_one = rules.folds_accents and not "".join(names).isascii()
    language = rules.language or ("CODE" if needs_one else "")
    options = [
        f"--lang {language}" if language else "",
        "--fold-accents" if rules.folds_accents else "",
        f"--digraphs {digraphs}" if digraphs else "",
        f"--keep-letters {kept}" if kept else "",
    ]
    command = " ".join(filter(None, ["wordindex build LIST", *options]))
    raise QueryError(
        f"the letters of {lexicon.file.name} do not fit the tiles of the {rules.name} rules. "
        f"Build an index for them from your word list, with just these options: {command}"
    )


def _has_accents(lexicon: Lexicon, tiles: list[str]) -> bool:
    """Whether some of the index's letters have no tile, but would have one if folded."""
    from wordindex.fold.unicode import without_accents

    unplayable = set(lexicon.alphabet).difference(tiles)
    return any(set(without_accents(letter)).issubset(tiles) for letter in unplayable)
