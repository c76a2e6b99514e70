"""colisa.find_pairs beside Shapely's STRtree, from an array of boxes to the
pairs. `./dev bench peers` runs it. Shapely's boxes are made beforehand."""

import statistics
import time
import warnings

import colisa
import numpy
import shapely


def with_shapely_2(geometries):
    found = shapely.STRtree(geometries).query(geometries)
    return found[:, found[0] < found[1]].T


def with_shapely_1(geometries):
    from shapely.strtree import STRtree
    tree = STRtree(geometries)
    return [(a, b) for a, box in enumerate(geometries)
            for b in tree.query_items(box) if a < b]


def timed(find, given):
    times = []
    for _ in range(5):
        start = time.perf_counter()
        pairs = find(given)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), set(map(tuple, numpy.asarray(pairs)))


warnings.simplefilter("ignore")  # Shapely 1.8 warns of version 2
print(f"| boxes | Shapely {shapely.__version__} | `find_pairs` | ratio |")
print("| --- | --- | --- | --- |")
for count in (100, 10_000, 100_000):
    random = numpy.random.default_rng(1)
    corners = random.uniform(0, 1.3 * count ** 0.5, (count, 2))
    sizes = random.uniform(0.5, 1.5, (count, 2))
    boxes = numpy.hstack([corners, corners + sizes])
    if hasattr(shapely, "box"):
        theirs, expected = timed(with_shapely_2, shapely.box(*boxes.T))
    else:
        from shapely.geometry import box
        theirs, expected = timed(with_shapely_1, [box(*row) for row in boxes])
    ours, found = timed(colisa.find_pairs, boxes)
    ratio = f"**{theirs / ours:.3g}**" if found == expected else "other pairs"
    print(f"| {count} | {theirs:.3g} | {ours:.3g} | {ratio} |")
