"""The hatchling hook that adds compiled kernels and the built-in index to the wheel.

The package works without either. WORDINDEX_KERNELS=compiled makes a failure an error, and
=interpreted does not try to compile the kernels.
"""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

INDEX = "wordindex/data/english.widx"
NO_COMPILER_NOTE = "wordindex/data/not-compiled.txt"
WRITE_INDEX = """\
import sys
sys.path.insert(0, sys.argv[1])
from wordindex.compile.builder import english_index
with open(sys.argv[2], "wb") as file:
    file.writelines(english_index())
"""


class WheelHook(BuildHookInterface):
    folder: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self.wanted = os.environ.get("WORDINDEX_KERNELS")
        self.folder = tempfile.TemporaryDirectory()
        # A copy of the package as it will be installed, so that it can build its own index.
        staged = Path(self.folder.name, "staged")
        skipped = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        shutil.copytree(Path(self.root, "wordindex"), staged / "wordindex", ignore=skipped)
        added = [] if self.wanted == "interpreted" else self.add_kernels(staged, build_data)
        added += self.add_index(staged)
        build_data["force_include"].update({str(staged / name): name for name in added})

    def add_kernels(self, staged: Path, build_data: dict[str, Any]) -> list[str]:
        kernels = runpy.run_path(str(Path(self.root, "scripts", "kernels.py")))
        try:
            compiled = kernels["compile_kernels"](staged.with_name("kernels"))
        except Exception as error:
            if self.wanted == "compiled":
                raise
            self.app.display_warning(f"The kernels will run interpreted: {error}")
            # pip hides the warning, so the command gives it again when it finds this note.
            (staged / NO_COMPILER_NOTE).write_text(f"{error}\n", "utf-8", "backslashreplace")
            return [NO_COMPILER_NOTE]
        for file, name in compiled.items():
            file.rename(staged / name)
        build_data.update(pure_python=False, infer_tag=True)
        return list(compiled.values())

    def add_index(self, staged: Path) -> list[str]:
        try:
            subprocess.run([sys.executable, "-c", WRITE_INDEX, staged, staged / INDEX], check=True)
        except subprocess.CalledProcessError:
            if self.wanted == "compiled":
                raise
            self.app.display_warning("The built-in list will be compiled on first use.")
            return []
        return [INDEX]

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.folder:
            self.folder.cleanup()
