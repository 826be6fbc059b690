"""The names that people give to columns, in several languages. Earlier names are preferred."""

import re
from collections.abc import Iterable, Sequence


def names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


WORD = names(
    "word words wordform wort wörter mot mots palabra palabras parola parole palavra woord ord "
    "sana słowo slovo слово szó kelime sözcük λέξη 单词 単語 ortho spelling headword entry entries "
    "term terms token answer answers solution lemma lemme lexeme form unigram ngram keyword "
    "begriff vocabulary wordlist text string name"
)
WEIGHT = names(
    "frequency freq count counts freqcount occurrences occurrence weight häufigkeit frequenz "
    "anzahl fréquence frequence frecuencia frequenza frequência frequentie frekvens częstość "
    "częstotliwość частота zipf score probability prob popularity playability prevalence known "
    "familiarity hits uses times total"
)
RANK = names("rank ranking rang rango ranga position")
DEFINITION = names(
    "definition definitions def defs defn meaning meanings gloss glosses sense senses description "
    "desc explanation clue clues hint translation bedeutung erklärung définition définitions "
    "definición definizione definição significado significato betekenis definicja znaczenie "
    "определение значение 释义 意味"
)
# Numbers that say nothing of how common a word is, and text that is not the word.
OTHER = names(
    "id index idx no nr num row line length len letters syllables year date day week page level "
    "difficulty grade unit lesson chapter points example note notes comment pos part type tag "
    "tags category class language lang source pronunciation ipa dice roll rolls"
)
# These say only that a column holds numbers.
PLAIN = names("n f number value wert valeur valor")
KNOWN = frozenset(WORD + WEIGHT + RANK + DEFINITION + OTHER)
# With the Penn and Universal tag sets.
PARTS_OF_SPEECH = frozenset(
    names(
        "n v a r s m f adj adv noun verb adjective adverb pron prep conj det art interj pl sg vt "
        "vi int intj num aux adp part propn cconj sconj abbr proper plural singular pronoun "
        "preposition conjunction determiner article interjection numeral transitive intransitive "
        "nn vb jj rb nns nnp nnps vbd vbg vbn vbp vbz jjr jjs rbr rbs dt in cc cd prp md uh"
    )
)


def parts(name: str) -> list[str]:
    """The words of a name such as `wordCount` or `Word form`."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower())


def is_known(name: str) -> bool:
    words = parts(name)
    return "".join(words) in KNOWN or (0 < len(words) <= 3 and {words[0], words[-1]} <= KNOWN)


def is_named(name: str, wanted: Sequence[str]) -> bool:
    return not set(parts(name)).isdisjoint(wanted)


def heads_words(name: str) -> bool:
    words = parts(name)
    return "".join(words) in WORD or (len(words) == 2 and words[1] in ("word", "words"))


def best_named(header: Sequence[str], among: Iterable[int], wanted: Sequence[str]) -> int | None:
    """The column with the earliest of the `wanted` names. A whole name beats a part of one."""
    words = {at: parts(header[at]) for at in among if at < len(header)}
    whole = (at for name in wanted for at in words if "".join(words[at]) == name)
    partly = (at for name in wanted for at in words if name in words[at])
    return next(whole, next(partly, None))


def is_part_of_speech(text: str) -> bool:
    return bool(words := parts(text)) and PARTS_OF_SPEECH.issuperset(words)
