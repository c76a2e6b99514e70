"""Shapely's intersects, and its distance for round shapes"""

from typing import Any

from shapely.geometry import LineString, Point, Polygon, box

from colisa import Shape

KINDS = ["aabb", "circle", "capsule", "polygon", "polyline"]
CONVENTIONS = {"zero_sizes": False}


def core(shape: Shape) -> Any:
    """The shape without its radius."""
    if shape.kind == "aabb":
        return box(*shape.bounds)
    if shape.kind == "circle":
        return Point(shape.center)
    if shape.kind == "capsule":
        return LineString([shape.a, shape.b])
    return (Polygon if shape.kind == "polygon" else LineString)(shape.points)


def collide(a: Shape, b: Shape) -> bool:
    reach = getattr(a, "radius", 0) + getattr(b, "radius", 0)
    if reach == 0:
        return bool(core(a).intersects(core(b)))
    return bool(core(a).distance(core(b)) <= reach)
