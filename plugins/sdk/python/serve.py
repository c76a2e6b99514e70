"""Runs one plugin for colisa's worker: serve.py PLUGIN DESCRIPTOR.

A message, either way, is a letter, a count of parts, and each part after its
length. editor/runner/worker/python_process.hpp lists the letters.
"""

from __future__ import annotations

import os
import struct
import sys
from array import array
from typing import Sequence

# Python leaves a script's folder off the path if PYTHONSAFEPATH is set.
sys.path.insert(0, os.path.dirname(__file__))

from colisa.plugin import Plugin  # noqa: E402
from colisa.shapes import Scene  # noqa: E402

_NUMBER = struct.Struct("Q")


class Channel:
    def __init__(self, descriptor: int) -> None:
        os.set_inheritable(descriptor, False)
        self._input = open(descriptor, "rb", closefd=False)
        self._output = open(descriptor, "wb", closefd=False)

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


def serve(path: str, channel: Channel) -> None:
    plugin = Plugin(path)
    channel.send(b"d", [encoded(field) for field in plugin.describe()])
    scene = Scene([b""] * 6)
    while True:
        letter, parts = channel.receive()
        answer = []
        if letter == b"R":
            plugin.restart(array("d", parts[0]).tolist())
        elif letter == b"S":
            scene.clear()  # its shapes point back at it
            scene = Scene(parts)
        elif letter == b"K":
            answer = [plugin.keeps(scene, array("I", parts[0]))]
        elif letter == b"F":
            for batch in plugin.find(scene):
                channel.send(b"p", [batch.tobytes()])
        else:
            return
        channel.send(b"d", answer)


def main() -> None:
    path, descriptor = sys.argv[1:]
    sys.argv = [path]
    channel = Channel(int(descriptor))
    try:
        serve(path, channel)
    except BaseException as error:  # sys.exit() in a plugin is a failure too
        channel.send(b"e", [encoded(report(error, path))])


if __name__ == "__main__":
    main()
