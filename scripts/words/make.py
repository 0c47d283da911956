#!/usr/bin/env python3
"""Build the guess and secret lists in assets/words/ from SCOWL.

Usage: make.py [SCOWL_FOLDER]

The committed lists come from SCOWL 2020.12.07 (Debian's `scowl` package).
Seeds index the secret lists, so once released their order and length must not
change: stay on that version, and retire a secret through replaced.txt.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parent.parent / "assets" / "words"

LENGTHS = range(4, 8)
# SCOWL files words by size: the larger the size, the rarer the word.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
GUESS_SIZE = 80
SECRET_SIZE = 35
GUESS_SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)
# "english" holds the words that are spelled alike in every country.
SECRET_SPELLINGS = ("english",)

# Words that end like an -s, -ed or -ing form but stand as words of their own.
NOT_INFLECTED = frozenset(
    """
    alias always atlas bias canvas chaos cosmos ethos lens news pathos perhaps
    series species whereas

    biped bleed breed creed deed embed exceed feed greed hatred heed hotbed
    hundred indeed jagged kindred need proceed reed rugged sacred seaweed seed
    shed shred sled speed steed succeed tweed weed wicked

    amazing awning bearing bedding being boring bowling bring ceiling cling
    cunning daring darling drawing during earring ending evening feeling fling
    gosling herring icing inkling inning king landing lining meaning meeting
    morning nothing ongoing opening outing pudding railing ring sapling setting
    sibling sing sling spring sting string swing thing undying warning wedding
    willing wing wring
    """.split()  # noqa: SIM905 (a list of quoted words would be harder to read)
)


def read_scowl(folder: Path, spellings: Iterable[str], max_size: int) -> set[str]:
    """Return the lower-case a-z words up to `max_size`, with accents folded."""
    words: set[str] = set()
    for spelling in spellings:
        for size in SIZES:
            if size > max_size:
                break
            data = (folder / f"{spelling}-words.{size}").read_bytes()
            try:
                text = data.decode("utf-8")
            except UnicodeDecodeError:  # Upstream is Latin-1; Debian recodes it.
                text = data.decode("latin-1")
            folded = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
            words.update(w for w in folded.split() if re.fullmatch("[a-z]+", w))
    return words


def read_rows(path: Path) -> list[list[str]]:
    """Return the words on each line of a file; # starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [row for line in lines if (row := line.partition("#")[0].split())]


def read_words(path: Path) -> set[str]:
    """Return every word in a file beside this script."""
    return {word for row in read_rows(path) for word in row}


def is_inflected(word: str) -> bool:
    """Tell whether a word looks like a regular -s, -ed or -ing form.

    Irregular plurals, and plurals in -us or -is, are in not-secret.txt.
    """
    if word in NOT_INFLECTED:
        return False
    return word.endswith(("s", "ed", "ing")) and not word.endswith(("ss", "us", "is"))


def replace(secrets: list[str], guesses: set[str]) -> None:
    """Apply replaced.txt from top to bottom, moving no other secret."""
    for row in read_rows(HERE / "replaced.txt"):
        where = f"replaced.txt: {' '.join(row)}"
        if len(row) != 2 or len(row[0]) != len(row[1]):
            sys.exit(f"{where}: expected two words of the same length")
        old, new = row
        if old not in secrets:
            sys.exit(f"{where}: {old} is not a secret")
        if new in secrets or new not in guesses:
            sys.exit(f"{where}: {new} must be a valid guess and not yet a secret")
        secrets[secrets.index(old)] = new


def write(kind: str, words: list[str]) -> None:
    """Write one file for each word length, keeping the order of `words`."""
    for length in LENGTHS:
        lines = [f"{word}\n" for word in words if len(word) == length]
        path = OUTPUT / f"{kind}-{length}.txt"
        path.write_bytes("".join(lines).encode("ascii"))
        print(f"{path.name}: {len(lines)} words")


def main() -> None:
    """Build and check every list, then write them all."""
    parser = argparse.ArgumentParser(description="Build the word lists from SCOWL.")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("/usr/share/dict/scowl"),
        help="SCOWL's lists (default: %(default)s)",
    )
    folder = parser.parse_args().folder
    try:
        guesses = read_scowl(folder, GUESS_SPELLINGS, GUESS_SIZE)
        common = read_scowl(folder, SECRET_SPELLINGS, SECRET_SIZE)
    except OSError as error:
        sys.exit(f"cannot read SCOWL: {error}")

    banned = read_words(HERE / "banned.txt")
    guesses -= banned
    # A replaced word holds its slot until `replace`, even if it is now banned.
    replaced = {row[0] for row in read_rows(HERE / "replaced.txt")}
    unfit = (banned - replaced) | read_words(OUTPUT / "not-secret.txt")
    secrets = sorted(
        word for word in common - unfit if len(word) in LENGTHS and not is_inflected(word)
    )
    replace(secrets, guesses)

    OUTPUT.mkdir(parents=True, exist_ok=True)
    write("guesses", sorted(guesses))
    write("secrets", secrets)


if __name__ == "__main__":
    main()
