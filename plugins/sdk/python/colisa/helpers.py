"""Tells a question from a helper that only has its name.

A plugin with `collide` or `pairs` may have a `distance(p, q)` of its own, for
points, or have imported typing's `cast`. Those must not be asked about shapes.
So in such a plugin, each function with a question's name is tried on plain
shapes. One that the plugin imports or uses must answer sensibly for every
pairing. Any other is a helper only if it does not take shapes at all. A plugin
that lists its QUESTIONS is not guessed at."""

from __future__ import annotations

import struct
from functools import partial
from types import CodeType
from typing import Any, Callable, Container, Iterable, Iterator, Sequence

from colisa.questions import Question
from colisa.shapes import KIND_BITS, Scene

# A function that reads one of these is meant for shapes, even if it fails.
_SHAPE_KEYS = {"kind", "center", "radius", "half", "points", "bounds"}


def _globals_read(code: CodeType) -> Iterator[str]:
    import dis  # slow to import, and seldom needed
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval


def _inner(code: CodeType) -> list[CodeType]:
    return [part for part in code.co_consts if isinstance(part, CodeType)]


def names_used(code: CodeType, questions: Container[str]) -> set[str]:
    """The globals that it reads, other than within those functions."""
    return set(_globals_read(code)).union(
        *(names_used(inner, questions) for inner in _inner(code)
          if inner.co_name not in questions))


def _samples(kinds: tuple[str, str], apart: float) -> Scene:
    """Two shapes that each reach 2 to the left and to the right."""
    records = points = b""
    starts = [0]
    for x, kind in zip((0.0, apart), kinds):
        numbers = {"aabb": (x - 2, -2, x + 2, 2, 1, 0, 0),
                   "circle": (x, 0, x, 0, 1, 0, 2),
                   "obb": (x, 0, 2, 2, 1, 0, 0),
                   "capsule": (x - 1, 0, x + 1, 0, 1, 0, 1)}
        ring = [x - 2, 0, x, -2, x + 2, 0, x, 2]
        records += struct.pack("7d2I", *numbers.get(kind, (0,) * 7),
                               KIND_BITS[kind], len(starts) - 1)
        points += struct.pack("8d", *ring)
        starts.append(starts[-1] + 4)
    return Scene([records, points, struct.pack("3I", *starts),
                  struct.pack("2q", 1, 2), bytes(16), b"", b""])


def _is_sensible(question: Question, function: Callable[..., Any],
                 kinds: tuple[str, str]) -> bool | None:
    """None if it declines those kinds."""
    far, near = _samples(kinds, 10), _samples(kinds, 1)
    ray, move = ((-9.0, -0.5), (0.0, -0.5)), (9.0, 0.5)
    both = [far[0], far[1]]
    arguments: dict[str, Sequence[Any]] = {
        "ray": (far[0], *ray), "cast": (*both, move), "distance": both,
        "contact": (near[0], near[1]), "rays": (both, [ray]),
        "casts": (both, [(far[0], move)])}
    answer = function(*arguments[question.name])
    if answer is NotImplemented:
        return None
    numbers = question.numbers(answer)
    if question.name != "distance":
        return any(numbers[1:])
    overlapping = question.numbers(function(near[0], near[1]))
    return abs(numbers[1] - 6) < 0.1 and abs(overlapping[1]) < 1e-6


def is_helper(question: Question, function: partial[Any],
              is_used: bool, pairings: Iterable[tuple[str, str]]) -> bool:
    """`pairings` are the kinds to try it on."""
    sensible = set()
    code = getattr(function.func, "__code__", None)
    takes_shapes = not _SHAPE_KEYS.isdisjoint(code.co_names if code else ())
    for kinds in pairings:
        try:
            sensible.add(_is_sensible(question, function, kinds))
            takes_shapes = True
        except Exception as error:
            sensible.add(False)
            takes_shapes |= question.signature in str(error) \
                or not isinstance(error, (TypeError, AttributeError))
    return sensible - {None} != {True} if is_used else not takes_shapes
