"""A file or stream becomes the bytes of one list, whatever it is wrapped in."""

import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import PurePosixPath
from typing import IO

from wordindex.errors import WordListError
from wordindex.read import limits
from wordindex.read.notes import listed, printable
from wordindex.read.refusals import refuse_office_zip, refuse_signature
from wordindex.read.unpack.streams import measure, peek, read_within_limits

try:
    from lzma import LZMAError
except ImportError:
    LZMAError = OSError  # type: ignore[assignment, misc]

MAX_LAYERS = 4

# By module name: a Python built from source often lacks bz2 or lzma, and still reads other lists.
COMPRESSIONS = (
    (rb"\x1f\x8b", "gzip"),
    (rb"BZh[1-9](1AY&SY|\x17rE8P)", "bz2"),
    (rb"\xfd7zXZ\0", "lzma"),
)
ZIP = re.compile(rb"PK(\x03\x04|\x05\x06|\x07\x08)")
TAR = re.compile(rb".{257}ustar[\0 ][0 ][0\0]", re.DOTALL)
PACKED_SUFFIX = re.compile(r"\.(gz|bz2|xz)$", re.IGNORECASE)
LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/.]|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
PAPERWORK = re.compile(
    r"(^|/)(read_?me|licen[cs]e|copying|copyright|changelog|changes|notice|authors|credits|hyph_)"
    r"[^/]*$|\.(aff|md|rst|html?|pdf|docx?|xml|xcu|png|jpe?g|url|nfo)$",
    re.IGNORECASE,
)
# zipfile raises the last three for damaged names, offsets, versions and flags.
DAMAGE = (
    *(OSError, EOFError, zlib.error, LZMAError, zipfile.BadZipFile, tarfile.TarError),
    *(ValueError, OverflowError, RuntimeError),
)


@dataclass(frozen=True)
class Layer:
    """An open file, with its own name and the Hunspell `.aff` that lay beside it."""

    stream: IO[bytes]
    name: str
    affixes: bytes | None = None


@dataclass(frozen=True)
class Unpacked:
    """`data` is the list's bytes; or for a large list of repeats, a stream of them."""

    data: bytes
    suffix: str
    affixes: bytes | None


def unpack(layer: Layer, stack: ExitStack) -> Unpacked:
    """The list inside `layer`, whose stream can seek and stands at its start."""
    for depth in range(MAX_LAYERS + 1):
        head = b""
        try:
            head = peek(layer.stream)
            if not is_archive(head):
                refuse_signature(head)
                suffix = PurePosixPath(layer.name).suffix.lower()
                return Unpacked(read_within_limits(layer.stream, head), suffix, layer.affixes)
            if depth:
                measure(layer.stream)
            layer = opened(layer, head, stack)
        except DAMAGE as error:
            if not depth and not is_archive(head):
                raise
            raise WordListError(
                f"is a broken archive ({printable(str(error))}). Download it again."
            ) from error
    raise WordListError("is an archive nested too deeply. Unpack it first.")


def is_archive(head: bytes) -> bool:
    compressed = any(re.match(magic, head) for magic, _ in COMPRESSIONS)
    return compressed or bool(ZIP.match(head) or TAR.match(head))


def opened(layer: Layer, head: bytes, stack: ExitStack) -> Layer:
    for magic, module in COMPRESSIONS:
        if re.match(magic, head):
            try:
                decompress = import_module(module).open
            except ImportError:
                cause = f"needs {module}, which is not installed. Unpack it first."
                raise WordListError(cause) from None
            stream = stack.enter_context(decompress(layer.stream))
            return replace(layer, stream=stream, name=PACKED_SUFFIX.sub("", layer.name))
    return (opened_zip if ZIP.match(head) else opened_tar)(layer.stream, stack)


def opened_zip(stream: IO[bytes], stack: ExitStack) -> Layer:
    archive = stack.enter_context(zipfile.ZipFile(stream))
    refuse_office_zip(archive.namelist())

    def open_member(name: str) -> IO[bytes]:
        member = archive.getinfo(name)
        limits.check_bytes(member.file_size)
        if member.flag_bits & 1:
            raise WordListError("is a zip with a password. Unpack it first.")
        # zipfile bounds the memory of these two methods only.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise WordListError("is a zip with an unusual compression method. Unpack it first.")
        return stack.enter_context(archive.open(member))

    return chosen([name for name in archive.namelist() if not name.endswith("/")], open_member)


def opened_tar(stream: IO[bytes], stack: ExitStack) -> Layer:
    archive = stack.enter_context(tarfile.TarFile(fileobj=stream))
    members = {member.name: member for member in archive if member.isfile()}

    def open_member(name: str) -> IO[bytes]:
        opened = archive.extractfile(members[name])
        assert opened is not None  # None is for what is not a file
        return opened

    return chosen(list(members), open_member)


def chosen(names: list[str], open_member: Callable[[str], IO[bytes]]) -> Layer:
    """The one member that is a list, and not a README or the like."""
    files = [name for name in names if not LITTER.search(name)]
    lists = [name for name in files if not PAPERWORK.search(name)] or files
    lists = [name for name in lists if affix_name(name) in names] or lists
    if not lists:
        raise WordListError("is an empty archive. Give a list that holds words.")
    if len(lists) > 1:
        raise WordListError(
            f"holds several files ({listed(lists)}). Unpack it, and name those you want."
        )
    [name] = lists
    beside = affix_name(name)
    affixes = None
    if beside and beside in names:
        affixes = open_member(beside).read(limits.MAX_AFFIX_BYTES)
    return Layer(open_member(name), name, affixes)


def affix_name(name: str) -> str | None:
    """Where a Hunspell dictionary of this name has its affix file."""
    name = PACKED_SUFFIX.sub("", name)
    if not name.lower().endswith(".dic"):
        return None
    return name[:-4] + (".AFF" if name.endswith(".DIC") else ".aff")
