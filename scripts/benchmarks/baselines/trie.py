"""A trie of dicts. As a script, `LIST [LETTERS]` builds one and hunts the letters in it."""

import sys

# A letter leads to the next node; the key END holds the word that ends here.
Trie = dict
END = ""


def build(words: list[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            child = node.get(letter)
            if child is None:
                child = node[letter] = {}
            node = child
        node[END] = word
    return root


def hunt(root: Trie, letters: str) -> list[str]:
    # Walking in alphabetical order leaves only the lengths to sort.
    ordered = sorted(set(letters))
    found: list[str] = []

    def walk(node: Trie) -> None:
        if END in node:
            found.append(node[END])
        for letter in ordered:
            if letter in node:
                walk(node[letter])

    walk(root)
    found.sort(key=len, reverse=True)
    return found


def main(path: str, letters: str = "") -> None:
    with open(path, encoding="utf-8") as file:
        root = build(file.read().split())
    print("\n".join(hunt(root, letters)))


if __name__ == "__main__":
    main(*sys.argv[1:])
