"""A plugin's functions for rays, casts, distances and contacts: how each is
called, and its answers as the numbers of docs/sdk.md."""

from __future__ import annotations

import operator
import struct
from typing import Any, Callable, List, Mapping, Sequence, Tuple

from colisa.shapes import Scene, Shape

Arguments = Tuple[Any, ...]
Numbers = List[float]

_UNANSWERED, _NOTHING, _ANSWERED, _NO_POINTS = range(4)


def _point(given: Any) -> Numbers:
    x, y = given
    return [float(x), float(y)]


def _is_nothing(answer: Any) -> bool:
    return answer is None or answer is False


def _hit(answer: Any) -> Numbers:
    if _is_nothing(answer):
        return [_NOTHING]
    t, normal = answer
    return [_ANSWERED, float(t), *_point(normal)]


def _distance(answer: Any) -> Numbers:
    if answer is None:
        return [_UNANSWERED]
    if not isinstance(answer, (tuple, list)):
        return [_NO_POINTS, float(answer)]
    gap, on_a, on_b = answer
    return [_ANSWERED, float(gap), *_point(on_a), *_point(on_b)]


def _contact(answer: Any) -> Numbers:
    if _is_nothing(answer):
        return [_NOTHING]
    points, normal, depth = answer
    if len(points) not in (1, 2):
        raise ValueError
    if not hasattr(points[0], "__len__"):  # one point, and not a list of one
        points = [points]
    return [_ANSWERED, *_point(points[0]), *_point(points[-1]),
            *_point(normal), float(depth)]


def _rays(data: bytes) -> list[Arguments]:
    return [((x0, y0), (x1, y1))
            for x0, y0, x1, y1 in struct.iter_unpack("4d", data)]


def _casts(scene: Scene, data: bytes) -> list[Arguments]:
    return [(scene[shape], (x, y))
            for x, y, shape, _ in struct.iter_unpack("2d2I", data)]


def _shapes(scene: Scene, data: bytes) -> list[Shape]:
    return [scene[index] for index in memoryview(data).cast("I")]


class Question:
    """One of the four functions that are called for a shape or a pair."""

    def __init__(self, signature: str, form: str, width: int,
                 read: Callable[[Any], Numbers]) -> None:
        self.name = signature.partition("(")[0]
        self.signature = signature
        self._form = form
        self._width = width
        self._read = read

    def calls(self, scene: Scene, parts: Sequence[bytes]) -> list[Arguments]:
        """The arguments of each call that a request asks for."""
        if self.name == "ray":
            return [(shape, *ray) for ray, shape
                    in zip(_rays(parts[0]), _shapes(scene, parts[1]))]
        if self.name == "cast":
            return [(mover, still, move) for (mover, move), still
                    in zip(_casts(scene, parts[0]), _shapes(scene, parts[1]))]
        both = _shapes(scene, parts[0])
        return list(zip(both[::2], both[1::2]))

    def numbers(self, answer: Any) -> Numbers:
        try:
            read = [] if answer is NotImplemented else self._read(answer)
        except (TypeError, ValueError):
            raise self._refusal(answer) from None
        return read + [0.0] * (self._width - len(read))

    def _refusal(self, answer: Any) -> TypeError:
        return TypeError(f"{self.signature} returned {answer!r:.80}, which is"
                         f" not {self._form}")


class SceneQuestion(Question):
    """rays or casts, which an index answers for the whole scene at once."""

    def __init__(self, signature: str) -> None:
        super().__init__(
            signature, "a list that has, for each probe, None, (shape, t,"
            " normal) or a list of those", 0, _hit)

    def calls(self, scene: Scene, parts: Sequence[bytes]) -> list[Arguments]:
        shapes = [scene[index] for index in range(scene.count)]
        if self.name == "rays":
            return [(shapes, _rays(parts[0]))]
        return [(shapes, _casts(scene, parts[0]))]

    def numbers(self, answer: Any) -> Numbers:
        numbers: Numbers = []
        try:
            for probe, hits in enumerate(answer):
                for shape, *hit in self._listed(hits):
                    place = shape.__dict__["_index"] \
                        if isinstance(shape, Shape) else operator.index(shape)
                    numbers += [probe, place, *_hit(hit)[1:]]
        except (TypeError, ValueError):
            raise self._refusal(answer) from None
        return numbers

    @staticmethod
    def _listed(hits: Any) -> Any:
        if not hits:
            return []
        return hits if isinstance(hits[0], (tuple, list)) else [hits]


_HIT = "None or (t, normal)"

# By the letter of the request that asks it.
QUESTIONS: Mapping[bytes, Question] = {
    b"R": Question("ray(shape, start, end)", _HIT, 4, _hit),
    b"C": Question("cast(a, b, move)", _HIT, 4, _hit),
    b"D": Question("distance(a, b)", "a number, or (number, point on a, point"
                   " on b)", 6, _distance),
    b"M": Question("contact(a, b)", "None or (one or two points, normal,"
                   " depth)", 8, _contact),
    b"W": SceneQuestion("rays(shapes, rays)"),
    b"X": SceneQuestion("casts(shapes, casts)")}
