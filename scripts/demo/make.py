#!/usr/bin/env python3
"""Build the game, play a short sprint, a storm and Train, and write assets/demo.gif.

Usage: make.py

Needs Python's pyte and Pillow, and the DejaVu Sans Mono font (on Debian:
python3-pyte, python3-pil and fonts-dejavu-core).
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from drawing import Painter, write_gif
from terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent.parent
OUTPUT = ROOT / "assets" / "demo.gif"
MOST_BYTES = 1_500_000

CONFIG = """
[math]
seconds = 11
seed = 42
overtime = false
[storm]
wave = 8
seed = 3
[ui]
count_in = 1
low_time = 3
"""
ENTER, ESC, UP, DOWN = "\r", "\x1b", "\x1b[A", "\x1b[B"
QUESTION = r"\d+(?: [-+×÷] \d+)+"

# All in seconds.
AT_TITLE = 1.8
KEY_GAP = 0.11
AT_RESULTS = 2.0
# For each question of the sprint, the time to think and how far out the first try is.
TURNS = ((0.9, 0), (0.7, 2), *((0.45, 0),) * 10)
SECOND_THOUGHT = 0.6
# For each shot of the storm, the time to think.
SHOTS = (4.2, 1.4, 0.7, 0.9, 0.6, 1.1, 0.7)
LAST_LOOK = 1.0
# For each question of Train, how many of its hints are looked at, and for how long each.
HINTS = (2, 0, 0)
AT_HINT = 1.5


def build() -> str:
    """Return the path of a fresh release binary, wherever Cargo puts it."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    report = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    binaries = (json.loads(line).get("executable") for line in report.splitlines())
    return str(next(filter(None, binaries)))


def worked_out(binary: str, question: str) -> int:
    steps = subprocess.check_output([binary, "explain", question], text=True)
    return int(steps.split()[-1])


def answer(terminal: Terminal, number: int) -> None:
    for key in str(number):
        terminal.press(key)
        terminal.watch(KEY_GAP)
    terminal.press(ENTER)


def play_sprint(terminal: Terminal, binary: str) -> None:
    terminal.press(ENTER)
    terminal.wait_for(" = ")
    for thinking, error in TURNS:
        terminal.watch(thinking)
        asked = re.search(f"({QUESTION}) = ▏", terminal.text())
        if asked is None:
            break
        right = worked_out(binary, asked[1])
        answer(terminal, right + error)
        if error:
            terminal.watch(SECOND_THOUGHT)
            answer(terminal, right)
    terminal.wait_for("You got")
    terminal.watch(AT_RESULTS)


def play_train(terminal: Terminal, binary: str) -> None:
    terminal.press(ENTER)
    terminal.wait_for("= ▏")
    for hints in HINTS:
        terminal.watch(SECOND_THOUGHT)
        asked = re.search(f"({QUESTION}) = ▏", terminal.text())
        if asked is None:
            break
        for _ in range(hints):
            terminal.press("?")
            terminal.watch(AT_HINT)
        answer(terminal, worked_out(binary, asked[1]))
    terminal.watch(LAST_LOOK)


def play_storm(terminal: Terminal, binary: str) -> None:
    terminal.press(ENTER)
    terminal.wait_for("fire")
    for thinking in SHOTS:
        terminal.watch(thinking)
        for lowest in re.findall(QUESTION, terminal.text())[-1:]:
            answer(terminal, worked_out(binary, lowest))
    terminal.watch(LAST_LOOK)


def pick(terminal: Terminal, *keys: str) -> None:
    for key in keys:
        terminal.press(key)
        terminal.watch(AT_TITLE / 3)


def play(terminal: Terminal, binary: str) -> None:
    terminal.wait_for("options")
    terminal.watch(AT_TITLE)
    play_sprint(terminal, binary)
    pick(terminal, ESC, DOWN)
    play_storm(terminal, binary)
    # Train is for a new child, so that its questions are small enough for a picture.
    pick(terminal, ESC, "e", ESC, "p", "Mia", ENTER, DOWN, ENTER, UP)
    play_train(terminal, binary)


def main() -> None:
    painter = Painter()
    binary = build()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "config.toml").write_text(CONFIG)
        with Terminal([binary], home) as terminal:
            play(terminal, binary)
            film = terminal.film()
    write_gif([(painter.paint(screen), seconds) for screen, seconds in film], OUTPUT)

    size = OUTPUT.stat().st_size
    length = sum(seconds for _, seconds in film)
    print(f"{OUTPUT.relative_to(ROOT)}: {length:.1f} s, {len(film)} frames, {size} bytes")
    if size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES} bytes.")


if __name__ == "__main__":
    main()
