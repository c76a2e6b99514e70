"""A user's plugin file: what it declares, and its two functions."""

from __future__ import annotations

import operator
import os
import sys
import types
from array import array
from typing import Any, Iterator

from colisa.shapes import KIND_BITS, Scene, Shape

_NO_SHAPE = 0xFFFFFFFF
_BATCH = 2048


class Plugin:
    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self._code = compile(source.read(), path, "exec",
                                 dont_inherit=True)
        # Its own helpers, as for any script; but last, so that a plugin
        # called numpy.py or queue.py does not stand in for that module.
        sys.path.append(os.path.dirname(path))
        self.restart([])

    def restart(self, values: list[float]) -> None:
        """Runs the file afresh, with a value for each parameter."""
        module = types.ModuleType("colisa_plugin")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        self._names = module.__dict__
        exec(self._code, self._names)
        self._collide = self._names.get("collide")
        self._pairs = self._names.get("pairs")
        # A script's own variable of that name is no function of ours.
        self._collide = self._collide if callable(self._collide) else None
        self._pairs = self._pairs if callable(self._pairs) else None
        if not self._collide and not self._pairs:
            raise TypeError(
                "it defines neither collide(a, b) nor pairs(shapes)")
        self._kinds = self._kinds_in("KINDS", sum(KIND_BITS.values()))
        self._parameters = dict(self._names.get("PARAMETERS", {}))
        self._values = {
            name: int(value) if self._is_whole(name) else value
            for name, value in zip(self._parameters, values)}

    def _is_whole(self, parameter: str) -> bool:
        numbers = self._parameters[parameter]
        if not isinstance(numbers, (tuple, list)) or len(numbers) != 3 \
                or not numbers[1] <= numbers[0] <= numbers[2]:
            raise ValueError(
                f"PARAMETERS[{parameter!r}] must be (default, least, most)")
        return all(isinstance(number, int) for number in numbers)

    def _kinds_in(self, key: str, otherwise: int) -> int:
        if key not in self._names:
            return otherwise
        given = self._names[key]
        names = {given} if isinstance(given, str) else set(given)
        for name in names - set(KIND_BITS):
            raise ValueError(f"{key} names {name!r}, which is no kind."
                             f" Choose from: {', '.join(KIND_BITS)}")
        return sum(KIND_BITS[name] for name in names)

    def describe(self) -> list[str]:
        """The fields that editor/runner/worker/python_plugin.cpp reads."""
        precision = self._names.get("PRECISION", "double")
        if precision not in ("double", "single"):
            raise ValueError('PRECISION must be "double" or "single"')
        claims = self._collide or "KINDS" in self._names
        exact_on = self._kinds_in("EXACT_ON", self._kinds if claims else 0)
        summary = str(self._names.get("__doc__") or "").strip()
        fields = [summary.partition("\n")[0], self._kinds,
                  exact_on & self._kinds, int(precision == "single"),
                  int(bool(self._pairs)), int(bool(self._collide))]
        for name, numbers in self._parameters.items():
            whole = self._is_whole(name)
            fields += [name, *map(float, numbers), int(whole)]
        return [str(field) for field in fields]

    def keeps(self, scene: Scene, pairs: array[int]) -> bytes:
        """A flag for each pair, whose shapes are both of its kinds."""
        collide, values = self._collide, self._values
        assert collide
        return bytes([1 if collide(scene[a], scene[b], **values) else 0
                      for a, b in zip(pairs[::2], pairs[1::2])])

    def find(self, scene: Scene) -> Iterator[array[int]]:
        """Batches of the pairs among the shapes of its kinds."""
        assert self._pairs
        indices = scene.indices_of(self._kinds)
        found = self._pairs([scene[index] for index in indices],
                            **self._values)
        if found is None:
            raise TypeError("pairs(shapes) returned None. Return or yield"
                            " the positions (i, j) of each pair")

        def index_of(item: Any) -> int:
            if isinstance(item, Shape):
                return int(item.__dict__["_index"])
            place = operator.index(item)
            return indices[place] if 0 <= place < len(indices) else _NO_SHAPE

        batch = array("I")
        for pair in found.tolist() if hasattr(found, "tolist") else found:
            try:
                first, second = pair
                a, b = index_of(first), index_of(second)
            except (TypeError, ValueError):
                raise TypeError(f"pairs(shapes) gave {pair!r:.80}, which is"
                                " not two positions or two shapes") from None
            if not self._collide or _NO_SHAPE in (a, b) or a == b \
                    or self._collide(scene[a], scene[b], **self._values):
                batch.extend((a, b))
            if len(batch) >= _BATCH:
                yield batch
                batch = array("I")
        yield batch
