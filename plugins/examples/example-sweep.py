"""The bounds meet; found by sorting on x, in Python"""

from typing import Iterator, Sequence

from colisa import Shape

EXACT_ON = ["aabb"]


def pairs(shapes: Sequence[Shape]) -> Iterator[tuple[int, int]]:
    boxes = sorted((shape.bounds, i) for i, shape in enumerate(shapes))
    for place, (box, i) in enumerate(boxes):
        for later in range(place + 1, len(boxes)):
            other, j = boxes[later]
            if other.min_x > box.max_x:
                break  # and so do all that follow
            if other.min_y <= box.max_y and box.min_y <= other.max_y:
                yield i, j
