"""Shapes, made from the flat arrays of colisa/plugin.h."""

from __future__ import annotations

import math
import struct
from typing import Any, Dict, NamedTuple, Sequence, Tuple

Point = Tuple[float, float]

KIND_BITS = {"aabb": 1, "circle": 2, "obb": 4, "capsule": 8, "polygon": 16,
             "polyline": 32}
_KIND_NAMES = {bit: name for name, bit in KIND_BITS.items()}
_RECORD = struct.Struct("7d2I")
_OPTIONAL = ("name", "layer", "static", "velocity", "spin", "properties")


class Bounds(NamedTuple):
    """The least upright box that holds a shape."""

    min_x: float
    min_y: float
    max_x: float
    max_y: float

    @property
    def min(self) -> Point:
        return self.min_x, self.min_y

    @property
    def max(self) -> Point:
        return self.max_x, self.max_y


class Shape:
    """Read-only. It has the keys that its kind has in a scene file, `bounds`,
    and, for an obb, `radians` and the unit vector `axis`. A polygon's `holes`
    are empty unless the plugin's CONVENTIONS ask for them."""

    id: int
    kind: str
    bounds: Bounds
    min: Point
    max: Point
    center: Point
    radius: float
    half: Point
    angle: float
    radians: float
    axis: Point
    a: Point
    b: Point
    points: Sequence[Point]
    holes: Sequence[Sequence[Point]]
    name: str
    layer: str
    static: bool
    velocity: Point
    spin: float
    properties: Dict[str, Any]

    def __getattr__(self, key: str) -> Any:
        """Works out, on first use, what few plugins ask for."""
        own = self.__dict__
        if key.startswith("_"):
            raise AttributeError(key)
        if key == "bounds":
            own[key] = _bounds_of(self)
        elif key == "holes" and self.kind == "polygon":
            own[key] = own["_scene"].holes(own["_index"])
        elif key in _OPTIONAL:
            own.update(own["_scene"].details(own["_index"]))
        else:
            known = ", ".join(name for name in own if name[0] != "_")
            raise AttributeError(
                f"shape {self.id} is of kind {self.kind}, which has no"
                f" {key!r}. It has: {known}")
        return own[key]

    def __setattr__(self, key: str, value: Any) -> None:
        raise AttributeError(f"shapes are read-only: {key!r} cannot be set")

    def __repr__(self) -> str:
        shown = (f"{key}={value!r}" for key, value in self.__dict__.items()
                 if key[0] != "_")
        return f"Shape({', '.join(shown)})"


def _bounds_of(shape: Shape) -> Bounds:
    if shape.kind == "aabb":
        return Bounds(*shape.min, *shape.max)
    if shape.kind == "circle":
        points: Sequence[Point] = [shape.center]
        wide = high = shape.radius
    elif shape.kind == "obb":
        cosine, sine = abs(shape.axis[0]), abs(shape.axis[1])
        points = [shape.center]
        wide = cosine * shape.half[0] + sine * shape.half[1]
        high = sine * shape.half[0] + cosine * shape.half[1]
    elif shape.kind == "capsule":
        points = [shape.a, shape.b]
        wide = high = shape.radius
    else:
        points = shape.points
        wide = high = 0.0
    xs, ys = zip(*points)
    return Bounds(min(xs) - wide, min(ys) - high,
                  max(xs) + wide, max(ys) + high)


class Scene(Dict[int, Shape]):
    """The shapes of one run by index, each made when it is first asked for."""

    def __init__(self, arrays: Sequence[bytes]) -> None:
        super().__init__()
        records, points, starts, ids, angles, details, holes = arrays
        self.count = len(records) // _RECORD.size
        self._records = records
        self._points = memoryview(points).cast("d")
        self._starts = memoryview(starts).cast("I")
        self._ids = memoryview(ids).cast("q")
        self._angles = memoryview(angles).cast("d")
        self._hole_starts = memoryview(holes).cast("I")
        self._details_text = details
        self._details: dict[str, dict[str, Any]] | None = None

    def details(self, index: int) -> dict[str, Any]:
        if self._details is None:
            import json  # slow to import, and seldom needed
            self._details = json.loads(self._details_text or b"{}")
        given = self._details.get(str(index), {})
        return {"name": "", "layer": "", "static": False, "spin": 0.0,
                "properties": {}, **given,
                "velocity": tuple(given.get("velocity", (0.0, 0.0)))}

    def _ring(self, number: int) -> list[Point]:
        first, last = self._starts[number:number + 2]
        numbers = self._points[2 * first:2 * last]
        return list(zip(numbers[::2], numbers[1::2]))

    def holes(self, index: int) -> list[list[Point]]:
        *_, outline = _RECORD.unpack_from(self._records, index * _RECORD.size)
        first, last = self._hole_starts[outline:outline + 2] or (0, 0)
        return [self._ring(number) for number in range(first, last)]

    def __missing__(self, index: int) -> Shape:
        ax, ay, bx, by, ux, uy, radius, bit, outline = _RECORD.unpack_from(
            self._records, index * _RECORD.size)
        shape = self[index] = Shape()
        own = shape.__dict__
        kind = _KIND_NAMES[bit]
        own.update(id=self._ids[index], kind=kind, _scene=self, _index=index)
        if kind == "aabb":
            own.update(min=(ax, ay), max=(bx, by))
        elif kind == "circle":
            own.update(center=(ax, ay), radius=radius)
        elif kind == "obb":
            angle = self._angles[index]
            own.update(center=(ax, ay), half=(bx, by), angle=angle,
                       radians=math.radians(math.fmod(angle, 360)),
                       axis=(ux, uy))
        elif kind == "capsule":
            own.update(a=(ax, ay), b=(bx, by), radius=radius)
        else:
            own["points"] = self._ring(outline)
        return shape
