"""Notices that a mapped file may have changed. It is compiled, as every call of an index asks."""

from __future__ import annotations

import os

from wordindex.base.machine import file_stamp


class Watch:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = -1
        self.descriptor = os.dup(descriptor)
        self.stamp = self.stamp_now()

    def stamp_now(self) -> int:
        return file_stamp(self.descriptor)

    def is_stale(self) -> bool:
        return file_stamp(self.descriptor) != self.stamp

    def __del__(self) -> None:
        if self.descriptor >= 0 and os is not None:  # modules go first as Python ends
            os.close(self.descriptor)
