"""The pairs among boxes, from the library for games.

Every plugin imports this, so slow imports wait until they are needed."""

from __future__ import annotations

import os
import sys
from array import array
from functools import lru_cache
from typing import Any, Iterable, Sequence

_ROW = "each row must be four numbers: min_x, min_y, max_x, max_y"
_BAD_NUMBER, _BAD_SIZE, _NO_MEMORY = 3, 4, 10


@lru_cache(maxsize=None)
def _library() -> Any:
    import ctypes
    name = "libcolisa_world" + {"win32": ".dll", "darwin": ".dylib"}.get(
        sys.platform, ".so")
    package = os.path.dirname(os.path.realpath(__file__))
    path = os.path.normpath(os.path.join(package, "..", "..", name))
    if not os.path.exists(path):
        raise ImportError(
            f"{path} is missing. Import colisa from the python folder that "
            "stands beside the library: build/bin/python, or "
            "lib/colisa/python where it is installed")
    library = ctypes.CDLL(path)
    pointer = ctypes.c_void_p
    library.colisa_find_pairs.argtypes = [
        pointer, ctypes.c_uint32, pointer, pointer]
    library.colisa_free_pairs.argtypes = [pointer]
    library.colisa_error_text.restype = ctypes.c_char_p
    return library


def _fault_in(rows: Iterable[Sequence[float]]) -> str:
    for index, row in enumerate(rows):
        shown = f"row {index} is {tuple(map(float, row))}"
        if not all(abs(number) <= 1e30 for number in row):
            return f"{shown}, but numbers must be finite and within 1e30"
        if row[0] > row[2] or row[1] > row[3]:
            return f"{shown}, which has a min above its max; {_ROW}"
    return "a box changed while it was being read"


def _pairs_at(address: int, rows: Any) -> bytes:
    """`address` is that of the rows' numbers, as doubles."""
    import ctypes
    library = _library()
    pairs, count = ctypes.c_void_p(), ctypes.c_uint32()
    try:
        status = library.colisa_find_pairs(
            address, min(len(rows), 2**32 - 1), ctypes.byref(pairs),
            ctypes.byref(count))
        if status in (_BAD_NUMBER, _BAD_SIZE):
            raise ValueError(_fault_in(rows))
        if status != 0:
            kind = MemoryError if status == _NO_MEMORY else ValueError
            raise kind(library.colisa_error_text(status).decode())
        return ctypes.string_at(pairs, 8 * count.value)
    finally:
        library.colisa_free_pairs(pairs)


def _in_array(numpy: Any, boxes: Any) -> Any:
    if boxes.shape[1:] != (4,) and boxes.shape != (0,):
        raise ValueError(f"the array's shape is {boxes.shape}, but {_ROW}")
    rows = numpy.require(boxes, numpy.float64, ["C", "A"])
    found = numpy.frombuffer(_pairs_at(rows.ctypes.data, rows), numpy.uint32)
    return found.astype(numpy.intp).reshape(-1, 2)


def find_pairs(boxes: Iterable[Sequence[float]]) -> Any:
    """The boxes that overlap or touch, as rows of two indices, the lower
    first, in no order. Each box is a row of min_x, min_y, max_x, max_y.

    A numpy array gives an array, and is not copied if it holds float64 in C
    order. Any other rows give a list of tuples. Bad rows raise ValueError."""
    numpy = sys.modules.get("numpy")
    if numpy and hasattr(boxes, "__array__"):
        return _in_array(numpy, numpy.asarray(boxes))
    rows = []
    numbers = array("d")
    for index, row in enumerate(boxes):
        try:
            min_x, min_y, max_x, max_y = row
            rows.append((min_x, min_y, max_x, max_y))
            numbers.extend(rows[-1])
        except (TypeError, ValueError, OverflowError):
            raise ValueError(f"row {index} is {row!r}, but {_ROW}") from None
    indices = memoryview(_pairs_at(numbers.buffer_info()[0], rows)).cast("I")
    return list(zip(indices[::2], indices[1::2]))
