"""A program on a pseudo-terminal, and a record of each screen that it draws."""

import fcntl
import os
import pty
import select
import signal
import struct
import termios
import time
from pathlib import Path
from typing import Self

import pyte
from pyte.screens import Char

COLUMNS, ROWS = 80, 24
READ_BYTES = 65536

# All in seconds.
PATIENCE = 10.0
GLANCE = 0.01
# Shorter frames add more to the file than to the picture.
SHORTEST_FRAME = 0.05

Screen = list[list[Char]]


class Terminal:
    """Runs a command with `home` as its only folder, until the `with` block ends."""

    def __init__(self, command: list[str], home: Path) -> None:
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self._shots: list[tuple[Screen, float]] = []
        self._pid, self._master = pty.fork()
        if self._pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
            os.chdir(home)
            os.execve(command[0], command, {"HOME": str(home), "COLORTERM": "truecolor"})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self._pid, signal.SIGTERM)
        os.close(self._master)
        os.waitpid(self._pid, 0)

    def press(self, key: str) -> None:
        os.write(self._master, key.encode())

    def watch(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if self._has_output(left):
                self._take_shot()

    def text(self) -> str:
        return "\n".join(self._screen.display)

    def wait_for(self, words: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while words not in (text := self.text()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{words!r} never appeared:\n{text}")
            self.watch(GLANCE)

    def film(self) -> list[tuple[Screen, float]]:
        """Return each screen so far with the seconds that it lasted, less the briefest."""
        frames = []
        start = self._shots[0][1]
        ends = [at for _, at in self._shots[1:]] + [time.monotonic()]
        for (screen, _), end in zip(self._shots, ends, strict=True):
            # A GIF counts in hundredths, and what is rounded off goes to the next frame.
            seconds = round(end - start, 2)
            if seconds >= SHORTEST_FRAME:
                frames.append((screen, seconds))
                start += seconds
        return frames

    def _has_output(self, timeout: float) -> bool:
        return bool(select.select([self._master], [], [], timeout)[0])

    def _take_shot(self) -> None:
        at = time.monotonic()
        # A large paint arrives in pieces, and half of one must not become a frame.
        while self._has_output(GLANCE):
            self._stream.feed(os.read(self._master, READ_BYTES))
        cells = self._screen.buffer
        screen = [[cells[y][x] for x in range(COLUMNS)] for y in range(ROWS)]
        if any(cell.data.strip() for row in screen for cell in row):
            self._shots.append((screen, at))
