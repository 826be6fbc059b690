"""Lists in any encoding give their own letters, or a message that names --encoding."""

import io
import subprocess
import sys

import pytest

from wordindex.errors import WordListError
from wordindex.read.reader import read_words

POLISH = "żółć źdźbło książka gęś śnieg mąka łąka"
RUSSIAN = "кот собака дом вода земля человек время"


def read(data, **options):
    words = read_words(io.BytesIO(data), **options)
    return list(words), words.sources[0]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["żuk kot", "cat", RUSSIAN, "一只 猫", "ਪਾਣੀ ਘਰ"])
def test_unicode(text, encoding, mark):
    words, source = read((mark + text.replace(" ", "\n") + "\n").encode(encoding))
    assert (words, source.encoding) == (text.split(), encoding)


legacy_lists = pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("latin-1", "båt hus sjö"),
        ("latin-1", "café tea"),
        ("latin-1", "niño año corazón"),
        ("cp1252", "cœur élève où forêt"),
        ("cp1252", "don’t cat"),
        ("cp850", "Bär Füße schön Mädchen"),
        ("mac-roman", "élève forêt garçon été"),
        ("cp1250", POLISH),
        ("iso8859-2", POLISH),
        ("cp1250", "kočka dům řeka člověk život šest"),
        ("cp1251", RUSSIAN),
        ("koi8-r", RUSSIAN),
        ("cp866", RUSSIAN),
        ("iso8859-7", "γάτα σκύλος σπίτι νερό θάλασσα"),
        ("iso8859-9", "kır ağaç şeker ışık güneş"),
        ("cp1255", "שלום בית מים ספר ילד"),
        ("shift-jis", "ねこ いぬ さかな 日本 ありがとう"),
        ("gbk", "中国 我们 时间 学生 朋友"),
    ],
)


@legacy_lists
def test_code_pages(encoding, text):
    pytest.importorskip("chardetng_py")
    words, source = read(text.replace(" ", "\n").encode(encoding))
    assert (words, source.encoding_guessed) == (text.split(), True)


@legacy_lists
def test_with_no_detector_a_guess_is_right_or_warned_of(encoding, text, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardetng_py", None)
    words, source = read(text.replace(" ", "\n").encode(encoding))
    assert words == text.split() or "--encoding" in "".join(source.warnings)


def test_a_long_list_is_told_by_its_alphabet():
    words = [
        "erdő",
        "fűző",
        "öröm",
        "tükör",
        "háló",
        "kéz",
        "idő",
        "műsor",
        "kör",
        "víz",
        "úr",
        "bőr",
    ] * 10
    assert read("\n".join(words).encode("cp1250"))[0][:12] == words[:12]


def test_an_accent_far_down_the_list_is_seen():
    assert read(b"cat\n" * 100_000 + b"sj\xf6\n")[0][-1] == "sjö"


def test_an_unsure_guess_names_the_option():
    [warning] = read(b"p\xe8re\n")[1].warnings
    assert "--encoding" in warning


def test_a_few_bad_bytes_leave_utf8_alone():
    words, source = read("żuk\ngęś\n".encode() + b"ko\xfft\n" + "b\ufffdt\n".encode())
    assert (words, source.encoding) == (["żuk", "gęś"], "utf-8")
    assert [(s.count, s.example, s.line) for s in source.skipped] == [(2, "ko?t", 3)]


def test_utf8_words_added_to_a_latin1_list():
    words, source = read("båt\nsjö\nträd\n".encode("latin-1") + "kött\n".encode())
    assert words == ["båt", "sjö", "träd", "kött"]
    assert "mixes" in source.warnings[-1]


def test_a_named_encoding_binds():
    words, source = read(b"b\xe5t\n", encoding="cp1251")
    assert (words, source.encoding_guessed) == (["bеt"], False)
    assert read("cat\n".encode("utf-16-be"), encoding="UTF-16")[0] == ["cat"]


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8", "not valid utf-8 at line 2"), ("klingon", "unknown"), ("base64", "unknown")],
)
def test_a_wrong_encoding_is_refused(encoding, message):
    with pytest.raises(WordListError, match=message):
        read(b"hus\nb\xe5t\n", encoding=encoding)


def test_unicode_needs_no_detector():
    code = (
        "import io, sys; from wordindex.read.reader import read_words;"
        "read_words(io.BytesIO(b'caf\\xc3\\xa9')); sys.exit('chardetng_py' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
