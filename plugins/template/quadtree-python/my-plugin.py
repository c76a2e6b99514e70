"""Exercise: quadtree"""

# Write a quadtree. The line above tells `check` which exercise to mark:
#
#     colisa check "my-plugin.py"
#
# As it stands this is right, but it tests every pair. Make it report the same
# pairs, each once, in a time that grows less than quadratically. Decide what
# to do with a box that lies across a split, and when to stop splitting: boxes
# may coincide, and scenes are of any size and in any place.

from typing import Iterator, Sequence

from colisa import Shape

EXACT_ON = ["aabb"]


def pairs(shapes: Sequence[Shape]) -> Iterator[tuple[int, int]]:
    """Yields the positions of each pair of shapes whose bounds meet."""
    boxes = [shape.bounds for shape in shapes]
    for i, a in enumerate(boxes):
        for j in range(i + 1, len(boxes)):
            b = boxes[j]
            if (a.min_x <= b.max_x and b.min_x <= a.max_x
                    and a.min_y <= b.max_y and b.min_y <= a.max_y):
                yield i, j
