"""Rays, casts, distances and contacts, for circles"""

from __future__ import annotations

import math

from colisa import Point, Shape

KINDS = ["circle"]


def _minus(p: Point, q: Point) -> Point:
    return (p[0] - q[0], p[1] - q[1])


def _step(point: Point, way: Point, length: float) -> Point:
    return (point[0] + way[0] * length, point[1] + way[1] * length)


def _unit(v: Point) -> Point:
    """Any direction will do for a vector that has none."""
    length = math.hypot(*v)
    return (v[0] / length, v[1] / length) if length > 0 else (1.0, 0.0)


def _sweep(start: Point, move: Point,
           radius: float) -> tuple[float, Point] | None:
    """Where a moving point first reaches a circle at the origin."""
    if math.hypot(*start) <= radius:
        return 0.0, (0.0, 0.0)
    way, length = _unit(move), math.hypot(*move)
    nearest = -(start[0] * way[0] + start[1] * way[1])
    beside = abs(start[0] * way[1] - start[1] * way[0])
    if beside > radius or nearest <= 0:
        return None
    reached = nearest - math.sqrt((radius - beside) * (radius + beside))
    if reached > length or length == 0:
        return None
    out = _step(start, way, reached) if radius > 0 else (-way[0], -way[1])
    return max(0.0, reached) / length, _unit(out)


def ray(shape: Shape, start: Point, end: Point) -> tuple[float, Point] | None:
    return _sweep(_minus(start, shape.center), _minus(end, start),
                  shape.radius)


def cast(a: Shape, b: Shape, move: Point) -> tuple[float, Point] | None:
    """Shrink a to its centre, and grow b by as much: then it is a ray."""
    return _sweep(_minus(a.center, b.center), move, a.radius + b.radius)


def distance(a: Shape, b: Shape) -> float:
    return max(0.0, math.dist(a.center, b.center) - a.radius - b.radius)


def contact(a: Shape, b: Shape) -> tuple[list[Point], Point, float] | None:
    between = math.dist(a.center, b.center)
    if between > a.radius + b.radius:
        return None
    normal = _unit(_minus(b.center, a.center))
    in_both = _step(a.center, normal, min(a.radius, between))
    return [in_both], normal, a.radius + b.radius - between
