"""Prints all that it is handed

A plugin that uses all that the first release of the Python SDK offered.
"""

from colisa import Bounds, Point, Shape

KINDS = ["aabb", "circle", "obb", "capsule", "polygon", "polyline"]
EXACT_ON = ["aabb"]
PRECISION = "single"
PARAMETERS = {"margin": (0.0, 0.0, 9.0), "shown": (0, 0, 9)}

OWN_KEYS = {"aabb": "min max", "circle": "center radius",
            "obb": "center half angle radians axis", "capsule": "a b radius",
            "polygon": "points", "polyline": "points"}
COMMON_KEYS = "id kind name layer static velocity spin properties bounds "


def collide(a: Shape, b: Shape, margin, shown):
    low: Point = a.bounds.min
    other: Bounds = b.bounds
    return (low[0] - margin <= other.max_x and other.min_x <= a.bounds.max[0]
            and low[1] <= other.max_y and other.min_y <= a.bounds.max[1])


def pairs(shapes, margin, shown):
    for shape in shapes[:shown]:
        keys = (COMMON_KEYS + OWN_KEYS[shape.kind]).split()
        print(*(f"{key}={getattr(shape, key)!r}" for key in keys))
    for i, shape in enumerate(shapes):
        for j in range(i):
            yield (i, j) if j % 2 else (shape, shapes[j])
