"""Two circles meet"""

# A detector for colisa. Change it to test what you like, and then:
#
#     colisa check "my-plugin.py"
#
# A shape has id, kind, bounds (min_x, min_y, max_x, max_y), and by its kind:
#
#     aabb      min, max
#     circle    center, radius
#     obb       center, half, angle (degrees, anticlockwise), radians
#     capsule   a, b, radius
#     polygon   points
#     polyline  points
#
# A point is a tuple (x, y). For an index, define pairs(shapes) in place of
# collide, and yield the positions (i, j) of each pair in that list, once.
# For a ray cast, define ray(shape, start, end), which returns None for a miss
# or (t, normal) for a hit. This example has that, and cast, distance and
# contact too:
#
#     @COLISA_HOME@/examples/answers-circles.py

import math

from colisa import Shape

# It is asked about these kinds, and judged exact on them. Other pairs are
# kept, for a later link to decide.
KINDS = ["circle"]


def collide(a: Shape, b: Shape) -> bool:
    # Touching is colliding, so this is <= and not <.
    return math.dist(a.center, b.center) <= a.radius + b.radius
