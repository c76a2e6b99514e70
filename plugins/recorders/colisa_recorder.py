"""Logs a game's shapes, and the pairs that it finds, for colisa to open.

    from colisa_recorder import Recorder
    recorder = Recorder("run.csv", y_down=True)  # as on a screen

    # In each frame, where the game looks for collisions:
    recorder.box(player_id, rect.x, rect.y, rect.w, rect.h, layer="player")
    recorder.circle(ball_id, ball.x, ball.y, ball.radius, layer="balls")
    recorder.pair(player_id, ball_id)  # optional: each pair that it found
    recorder.end_frame()

Then run `colisa run.csv`, or `colisa compare run.csv --pairs run.pairs.csv`.

An id is a whole number or a name, and stays with its shape from frame to
frame. Two static shapes are never a pair. Each frame is written as it ends, so
a crash loses none.
"""

from __future__ import annotations

import csv
from pathlib import Path
from typing import Iterable, Sequence

NUMBERS = ("x y radius min_x min_y max_x max_y half_width half_height "
           "angle_deg x1 y1 x2 y2").split()
COLUMNS = ["frame", "id", "kind", "layer", "static", *NUMBERS, "wkt"]


class Recorder:
    """For the path run.csv, the pairs go beside it, to run.pairs.csv."""

    def __init__(self, path: str | Path, y_down: bool = False) -> None:
        self.frame = 0
        self._up = -1 if y_down else 1
        self._shapes = _Table(Path(path), COLUMNS)
        self._pairs = _Table(Path(path).with_suffix(".pairs.csv"),
                             ["frame", "a", "b"])

    def circle(self, id: int | str, x: float, y: float, radius: float,
               layer: str = "", static: bool = False) -> None:
        """x and y are its centre."""
        self._add(id, "circle", layer, static,
                  x=x, y=y * self._up, radius=radius)

    def box(self, id: int | str, x: float, y: float, width: float,
            height: float, layer: str = "", static: bool = False) -> None:
        """x and y are its corner of least x and y: on a screen, top left."""
        low, high = sorted((y * self._up, (y + height) * self._up))
        self._add(id, "aabb", layer, static,
                  min_x=x, min_y=low, max_x=x + width, max_y=high)

    def turned_box(self, id: int | str, x: float, y: float, width: float,
                   height: float, degrees: float,
                   layer: str = "", static: bool = False) -> None:
        """x and y are its centre. It turns from the x axis towards the y."""
        self._add(id, "obb", layer, static, x=x, y=y * self._up,
                  half_width=width / 2, half_height=height / 2,
                  angle_deg=degrees * self._up)

    def capsule(self, id: int | str, x1: float, y1: float, x2: float,
                y2: float, radius: float,
                layer: str = "", static: bool = False) -> None:
        """All that is within `radius` of a segment."""
        self._add(id, "capsule", layer, static, radius=radius,
                  x1=x1, y1=y1 * self._up, x2=x2, y2=y2 * self._up)

    def polygon(self, id: int | str, points: Iterable[Sequence[float]],
                layer: str = "", static: bool = False) -> None:
        """`points` are its corners, in order, each as (x, y)."""
        ring = [f"{float(x)} {float(y * self._up)}" for x, y in points]
        self._add(id, "polygon", layer, static,
                  wkt=f"POLYGON (({', '.join(ring + ring[:1])}))")

    def pair(self, a: int | str, b: int | str) -> None:
        """The game found these two to collide in this frame."""
        self._pairs.rows.append([self.frame, _text(a), _text(b)])

    def end_frame(self) -> None:
        self._pairs.write()
        self._shapes.write()
        self.frame += 1

    def _add(self, id: int | str, kind: str, layer: str, static: bool,
             wkt: str = "", **numbers: float) -> None:
        # float() keeps every digit of a numpy float32, as str() would not.
        cells = [float(numbers[name]) if name in numbers else ""
                 for name in NUMBERS]
        self._shapes.rows.append([self.frame, _text(id), kind, _text(layer),
                                  int(static), *cells, wkt])


class _Table:
    """A CSV file, which replaces an earlier run's."""

    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.rows: list[Sequence[object]] = [columns]
        self._path = path.absolute()
        self.write("w")

    def write(self, mode: str = "a") -> None:
        with open(self._path, mode, newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(self.rows)
        self.rows = []


def _text(value: int | str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    if not isinstance(value, str):
        return format(value)
    is_like_formula = value.lstrip("'").startswith(tuple("=+-@\t\r"))
    return f"'{value}" if is_like_formula else value
