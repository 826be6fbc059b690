"""Tells PyInstaller, through an entry point, what a frozen app needs of this package."""

import os


def hook_folders() -> list[str]:
    return [os.path.dirname(__file__)]
