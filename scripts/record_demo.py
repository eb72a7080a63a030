"""Plays the first rounds of the real binary by keys in a pseudo-terminal, and films the screen."""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROUNDS = 2
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT = 9, 18
KEYS = {"L": "\x1b[D", "R": "\x1b[C", "B": " ", "N": "n"}
# The part of a cell that each block glyph fills, as top and bottom halves.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 2)}

Recording = list[tuple[float, bytes]]


def script(screen: pyte.Screen) -> Iterator[tuple[float, str]]:
    """Each key, with the seconds to wait before it."""
    yield 0.8, ""
    for line in Path("tests/lines/campaign.txt").read_text().splitlines()[:ROUNDS]:
        while "READY" not in "".join(screen.display):
            yield 0.9, "\r"
            yield 0.1, ""
        yield 1.2, "\r"
        # Starting half a step late puts every key in the middle of its step.
        yield 0.04, ""
        for steps, key in re.findall(r"(\d+)(\D?)", line.split()[1]):
            yield int(steps) / 10, KEYS.get(key, "")
        yield 4.0, ""
        if "ROUND CLEAR" not in "".join(screen.display):
            raise RuntimeError("A key missed its step. Try again on a quiet machine.")


def play(binary: str) -> Recording:
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (ROWS, COLUMNS))
    recording: Recording = []
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as home:
        env = {"GRAVITY_MAZE_HOME": home, "TERM": "xterm-256color"}
        game = subprocess.Popen([binary], stdin=slave, stdout=slave, env=env, start_new_session=True)
        try:
            due = time.monotonic()
            for wait, key in script(screen):
                due += wait
                while (left := due - time.monotonic()) > 0:
                    if select.select([master], [], [], left)[0]:
                        recording.append((time.monotonic(), os.read(master, 1 << 16)))
                        stream.feed(recording[-1][1])
                os.write(master, key.encode())
        finally:
            game.kill()
    return recording


def picture(screen: pyte.Screen, font: ImageFont.FreeTypeFont) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)

    def fill(x: int, y: int, halves: tuple[int, int], color: str) -> None:
        top, bottom = (y * CELL_HEIGHT + half * CELL_HEIGHT // 2 for half in halves)
        draw.rectangle((x * CELL_WIDTH, top, (x + 1) * CELL_WIDTH - 1, bottom - 1), f"#{color}")

    cells = [(x, y, screen.buffer[y][x]) for y in range(ROWS) for x in range(COLUMNS)]
    for x, y, cell in cells:
        fill(x, y, (0, 2), cell.bg)
    for x, y, cell in cells:
        if cell.data in BLOCKS:
            fill(x, y, BLOCKS[cell.data], cell.fg)
        elif cell.data != " ":
            draw.text((x * CELL_WIDTH, y * CELL_HEIGHT), cell.data, f"#{cell.fg}", font)
    return image


def film(recording: Recording, font: ImageFont.FreeTypeFont, gif: str) -> None:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    frames, lengths = [], []
    ends = [moment for moment, _ in recording[1:]] + [recording[-1][0] + 2]
    for (moment, output), end in zip(recording, ends):
        stream.feed(output)
        # A GIF cannot show a frame for less than 20 ms.
        if end - moment >= 0.02 and output.removesuffix(b"\x1b[5n").endswith(b"\x1b[?2026l"):
            frames.append(picture(screen, font))
            lengths.append(round((end - moment) * 100) * 10)
    frames[0].save(gif, save_all=True, append_images=frames[1:], duration=lengths, loop=0)


if __name__ == "__main__":
    binary, font_file, gif = sys.argv[1:]
    film(play(binary), ImageFont.truetype(font_file, 15), gif)
