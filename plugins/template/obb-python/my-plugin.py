"""Exercise: obb"""

# Write the OBB test. The line above tells `check` which exercise to mark:
#
#     colisa check "my-plugin.py"
#
# An obb has a `center`, its `half` sizes, and `axis`, the unit vector along
# which it reaches half[0]. It reaches half[1] along (-axis[1], axis[0]).
# Each of these is a tuple (x, y).

from colisa import Shape

KINDS = ["obb"]


def collide(a: Shape, b: Shape) -> bool:
    # Two boxes are apart if, along some axis, the distance between their
    # centres is more than their two reaches. Four axes are enough: which?
    # Touching is colliding.
    return True
