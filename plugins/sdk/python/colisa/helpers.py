"""Tells a question from a helper that only has its name.

A plugin with `collide` or `pairs` may have a `distance(p, q)` of its own, for
points, or have imported typing's `cast`. Those must not be asked about shapes.
So in such a plugin, each function with a question's name is tried on plain
shapes. One that the plugin imports or uses must give a sensible answer. Any
other is a helper only if it does not take shapes at all."""

from __future__ import annotations

import struct
from types import CodeType
from typing import Any, Callable, Iterable, Iterator

from colisa.questions import Question
from colisa.shapes import KIND_BITS, Scene


def _globals_read(code: CodeType) -> Iterator[str]:
    import dis  # slow to import, and seldom needed
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval


def _inner(code: CodeType) -> list[CodeType]:
    return [part for part in code.co_consts if isinstance(part, CodeType)]


def names_used_for_pairs(module: CodeType) -> set[str]:
    """Those that the top level, `collide` and `pairs` can reach."""
    used = {"collide", "pairs", "<lambda>", *_globals_read(module)}
    unreached = _inner(module)
    while reached := [code for code in unreached if code.co_name in used]:
        unreached = [code for code in unreached if code not in reached]
        for code in reached:  # which grows, by what is nested in them
            used.update(_globals_read(code))
            reached += _inner(code)
    return used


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
                 kinds: tuple[str, str]) -> bool:
    far, near = _samples(kinds, 10), _samples(kinds, 1)

    def ask(*arguments: Any) -> list[float]:
        return question.numbers(function(*arguments))

    ray, move = ((-9.0, 1.0), (0.0, 1.0)), (9.0, 1.0)
    if question.name == "distance":
        return abs(ask(far[0], far[1])[1] - 6) < 0.1 \
            and abs(ask(near[0], near[1])[1]) < 1e-6
    if question.name in ("rays", "casts"):
        probe = ray if question.name == "rays" else (far[0], move)
        return bool(ask([far[0], far[1]], [probe]))
    arguments = {"ray": (far[0], *ray), "cast": (far[0], far[1], move),
                 "contact": (near[0], near[1])}
    return any(ask(*arguments[question.name])[1:])


def is_helper(question: Question, function: Callable[..., Any],
              is_used: bool, pairings: Iterable[tuple[str, str]]) -> bool:
    """`pairings` are the kinds to try it on."""
    for kinds in pairings:
        try:
            if _is_sensible(question, function, kinds) or not is_used:
                return False
        except Exception as error:
            takes_shapes = not isinstance(error, (TypeError, AttributeError))
            if not is_used and (takes_shapes or question.signature
                                in str(error)):
                return False
    return True
