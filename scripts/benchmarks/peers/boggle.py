"""The C++ scorer of danvk/hybrid-boggle, through its own Python binding."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

MODULE = f"hybrid-boggle/cpp_boggle{EXTENSION_SUFFIXES[0]}"


class Boggler:
    """Scores 4x4 boards, written as 16 letters."""

    def __init__(self, module_path: Path, word_list: Path) -> None:
        spec = spec_from_file_location("cpp_boggle", module_path)
        assert spec and spec.loader
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
        # The scorer holds only a raw pointer to its trie.
        self._trie = module.Trie.create_from_file(str(word_list))
        self.score = module.Boggler44(self._trie).score
