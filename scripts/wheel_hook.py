"""The hatchling hook that puts compiled kernels in the wheel, where there is a C compiler.

WORDINDEX_KERNELS=compiled makes a failed compile an error; =interpreted does not try.
"""

import os
import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):
    folder: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        wanted = os.environ.get("WORDINDEX_KERNELS")
        if version == "editable" or wanted == "interpreted":
            return
        self.folder = tempfile.TemporaryDirectory()
        kernels = runpy.run_path(str(Path(self.root, "scripts", "kernels.py")))
        try:
            compiled = kernels["compile_kernels"](Path(self.folder.name))
        except Exception as error:
            if wanted == "compiled":
                raise
            self.app.display_warning(f"The kernels will run interpreted: {error}")
            return
        build_data["force_include"].update({str(file): name for file, name in compiled.items()})
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.folder:
            self.folder.cleanup()
