"""colisa from Python: `find_pairs`, and the types that a plugin is handed. A
plugin needs no import but for type annotations."""

from colisa.pairs import find_pairs
from colisa.shapes import Bounds, Point, Shape

__all__ = ["Bounds", "Point", "Shape", "find_pairs"]
