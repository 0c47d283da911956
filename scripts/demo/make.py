#!/usr/bin/env python3
"""Build the game, play a short sprint, and write assets/demo.gif.

Usage: make.py

Needs Python's pyte and Pillow, and the DejaVu Sans Mono font (on Debian:
python3-pyte, python3-pil and fonts-dejavu-core).
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from drawing import Painter, write_gif
from terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent.parent
OUTPUT = ROOT / "assets" / "demo.gif"
MOST_BYTES = 500_000

SEED = "42"
CONFIG = "[math]\nseconds = 12\n[ui]\nlow_time = 4\n"
ENTER = "\r"

# All in seconds.
AT_HOME = 1.5
KEY_GAP = 0.17
AT_RESULTS = 4.0
# For each question, the time to think and how far out the first try is. The
# round's clock runs out during the last.
TURNS = ((1.5, 0), (1.3, 2), (1.4, 0), (0.6, 0), (1.6, 0), (3.0, 0))
SECOND_THOUGHT = 0.9


def build() -> str:
    """Return the path of a fresh release binary, wherever Cargo puts it."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    report = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    binaries = (json.loads(line).get("executable") for line in report.splitlines())
    return str(next(filter(None, binaries)))


def answer_key(binary: str, home: Path) -> list[int]:
    command = [binary, "sheet", "--answers", "--seed", SEED]
    sheet = subprocess.check_output(command, cwd=home, env={"HOME": str(home)}, text=True)
    key = sheet.partition("Answers")[2]
    return [int(line.split()[-1]) for line in key.splitlines() if line]


def answer(terminal: Terminal, number: int, thinking: float) -> None:
    terminal.watch(thinking)
    for key in str(number):
        terminal.press(key)
        terminal.watch(KEY_GAP)
    terminal.press(ENTER)


def play(terminal: Terminal, answers: list[int]) -> None:
    terminal.wait_for("quit")
    terminal.watch(AT_HOME)
    terminal.press(ENTER)
    terminal.wait_for(" = ")
    for right, (thinking, error) in zip(answers, TURNS):
        answer(terminal, right + error, thinking)
        if error:
            terminal.wait_for("Close.")
            answer(terminal, right, SECOND_THOUGHT)
    terminal.wait_for(f"You got {len(TURNS)} correct")


def main() -> None:
    painter = Painter()
    binary = build()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "config.toml").write_text(CONFIG)
        answers = answer_key(binary, home)
        with Terminal([binary, "--seed", SEED], home) as terminal:
            play(terminal, answers)
            terminal.watch(AT_RESULTS)
            film = terminal.film()
    write_gif([(painter.paint(screen), seconds) for screen, seconds in film], OUTPUT)

    size = OUTPUT.stat().st_size
    length = sum(seconds for _, seconds in film)
    print(f"{OUTPUT.relative_to(ROOT)}: {length:.1f} s, {len(film)} frames, {size} bytes")
    if size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES} bytes.")


if __name__ == "__main__":
    main()
