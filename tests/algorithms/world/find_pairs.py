"""colisa.find_pairs, on each sort of input. world_test.cpp runs it."""

import tracemalloc

import colisa
import numpy


def in_order(pairs):
    return sorted(map(tuple, numpy.asarray(pairs).tolist()))


def every_pair(boxes):
    meets = (boxes[:, None, :2] <= boxes[None, :, 2:]).all(axis=2)
    return in_order(numpy.argwhere(numpy.triu(meets & meets.T, 1)))


def refusal(boxes):
    try:
        colisa.find_pairs(boxes)
    except ValueError as error:
        return str(error)
    return "no error"


random = numpy.random.default_rng(1)
corners = random.integers(0, 60, (700, 2))
whole = numpy.hstack([corners, corners + random.integers(0, 4, (700, 2))])
wide = numpy.hstack([whole * 0.1, whole])
for boxes in (whole, whole * 0.1, whole * 0.1 + 1e12, whole.astype("f4"),
              whole.astype(">f8"), numpy.asfortranarray(whole * 0.1),
              wide[::2, :4]):
    expected = every_pair(boxes)
    assert len(expected) > 100
    assert in_order(colisa.find_pairs(boxes)) == expected
    assert sorted(colisa.find_pairs(boxes.tolist())) == expected

assert colisa.find_pairs([]) == []
assert colisa.find_pairs(numpy.empty((0, 4))).shape == (0, 2)
assert colisa.find_pairs(iter([(0, 0, 1, 1), (1, 1, 2, 2)])) == [(0, 1)]

assert "row 1 " in refusal([(0, 0, 1, 1), (0, 0, 1)])
assert "row 0 " in refusal([(0, 0, "1", 1)])
assert "min above its max" in refusal(numpy.array([[5, 0, 1, 1]]))
assert "row 1 " in refusal(numpy.array([[0, 0, 1, 1], [0, numpy.nan, 1, 1]]))
assert "min above its max" in refusal([iter((5, 5, 2, 2))])
assert "(3, 5)" in refusal(numpy.zeros((3, 5)))

apart = numpy.repeat(numpy.arange(100_000.0), 4).reshape(-1, 4)
apart.flags.writeable = False
tracemalloc.start()
assert len(colisa.find_pairs(apart)) == 0
assert tracemalloc.get_traced_memory()[1] < apart.nbytes / 100
print("done")
