"""What a Python plugin for colisa is handed. It needs no import but for
type annotations."""

from colisa.shapes import Bounds, Point, Shape

__all__ = ["Bounds", "Point", "Shape"]
