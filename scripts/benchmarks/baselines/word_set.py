"""A list held in a set. As a script, `LIST` checks each line of standard input."""

import sys


def load(path: str) -> set[str]:
    with open(path, encoding="utf-8") as file:
        return set(file.read().split())


def main(path: str) -> None:
    known = load(path)
    sys.stdout.writelines(
        f"{word}\tvalid\n" if word in known else f"{word}\tinvalid\n"
        for word in map(str.strip, sys.stdin)
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
