"""Runs one plugin for colisa's worker: serve.py PLUGIN INPUT OUTPUT.

docs/sdk.md describes the messages.
"""

from __future__ import annotations

import os
import struct
import sys
from array import array
from time import perf_counter
from typing import Sequence

# Python leaves a script's folder off the path if PYTHONSAFEPATH is set.
sys.path.insert(0, os.path.dirname(__file__))

from colisa.plugin import Plugin  # noqa: E402
from colisa.questions import QUESTIONS, Question  # noqa: E402
from colisa.shapes import Scene  # noqa: E402

_PROTOCOL_VERSION = "1"
_NUMBER = struct.Struct("Q")


class Channel:
    def __init__(self, reading: int, writing: int) -> None:
        os.set_inheritable(reading, False)
        os.set_inheritable(writing, False)
        self._input = open(reading, "rb", closefd=False)
        self._output = open(writing, "wb", closefd=False)

    def _number(self) -> int:
        return int(_NUMBER.unpack(self._input.read(_NUMBER.size))[0])

    def receive(self) -> tuple[bytes, list[bytes]]:
        """The letter is empty once the worker has gone."""
        letter = self._input.read(1)
        count = self._number() if letter else 0
        return letter, [self._input.read(self._number()) for _ in range(count)]

    def send(self, letter: bytes, parts: Sequence[bytes] = ()) -> None:
        self._output.write(letter + _NUMBER.pack(len(parts)))
        for part in parts:
            self._output.write(_NUMBER.pack(len(part)) + part)
        self._output.flush()


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")


def report(error: BaseException, path: str) -> str:
    """Prints the user's part of the traceback, and returns the error with the
    last line of the plugin that it passed."""
    import traceback  # slow to import, and seldom needed
    ours = os.path.dirname(__file__) + os.sep
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if not frame.filename.startswith(ours)]
    print(*traceback.format_list(frames),
          *traceback.format_exception_only(type(error), error),
          sep="", end="", file=sys.stderr)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, cause = [error.lineno], error.msg
    name = os.path.basename(path)
    place = f"{name}:{lines[-1]}" if lines and lines[-1] else name
    kind = type(error).__name__
    return f"{place}: {kind}: {cause}" if cause else f"{place}: {kind}"


def milliseconds(seconds: float) -> bytes:
    return struct.pack("d", 1000 * seconds)


def answer_keep(plugin: Plugin, scene: Scene, indices: array[int],
                channel: Channel) -> None:
    pairs = [(scene[a], scene[b]) for a, b in zip(indices[::2], indices[1::2])]
    start = perf_counter()
    flags = plugin.keeps(pairs)
    channel.send(b"d", [milliseconds(perf_counter() - start), flags])


def answer_find(plugin: Plugin, scene: Scene, channel: Channel) -> None:
    shapes = [scene[index] for index in range(scene.count)]
    spent, start = 0.0, perf_counter()
    for batch in plugin.find(shapes):
        spent += perf_counter() - start
        channel.send(b"p", [batch.tobytes()])
        start = perf_counter()
    channel.send(b"d", [milliseconds(spent)])


def answer_question(plugin: Plugin, scene: Scene, question: Question,
                    parts: Sequence[bytes], channel: Channel) -> None:
    calls = question.calls(scene, parts)
    start = perf_counter()
    answers = plugin.answers(question.name, calls)
    spent = milliseconds(perf_counter() - start)
    numbers = array("d")
    for answer in answers:
        numbers.extend(question.numbers(answer))
    channel.send(b"d", [spent, numbers.tobytes()])


def serve(path: str, channel: Channel) -> None:
    plugin = Plugin(path)
    declared = [text for entry in plugin.declarations() for text in entry]
    channel.send(b"h", [*map(encoded, [_PROTOCOL_VERSION, *declared])])
    scene = Scene([b""] * 7)
    while True:
        letter, parts = channel.receive()
        if letter == b"V":
            plugin.set_values(array("d", parts[0]).tolist())
        elif letter == b"S":
            scene.clear()  # its shapes point back at it
            scene = Scene(parts)
        elif letter == b"K":
            answer_keep(plugin, scene, array("I", parts[0]), channel)
        elif letter == b"F":
            answer_find(plugin, scene, channel)
        elif letter in QUESTIONS:
            answer_question(plugin, scene, QUESTIONS[letter], parts, channel)
        else:
            return


def main() -> None:
    path, reading, writing = sys.argv[1:]
    sys.argv = [path]
    channel = Channel(int(reading), int(writing))
    try:
        serve(path, channel)
    except BaseException as error:  # sys.exit() in a plugin is a failure too
        channel.send(b"e", [encoded(report(error, path))])


if __name__ == "__main__":
    main()
