"""A user's plugin file: what it declares, and its functions.

This is for serve.py. Plugins use only what `colisa` itself exports."""

from __future__ import annotations

import functools
import operator
import os
import sys
import types
from array import array
from collections.abc import Mapping, Set
from typing import Any, Callable, Iterator, Sequence

from colisa.helpers import is_helper, names_used
from colisa.questions import QUESTIONS, Arguments
from colisa.shapes import KIND_BITS, Shape

_NO_SHAPE = 0xFFFFFFFF
_BATCH = 2048
_NOTHING = 2


def _listed(value: Any) -> str:
    """Words separated by commas, however deeply they are nested."""
    if isinstance(value, str):
        return str.__str__(value)  # an enum's value, and not its name
    if isinstance(value, bytes) or not hasattr(value, "__iter__"):
        return str(value)
    return ",".join(map(_listed, value))


class Plugin:
    def __init__(self, path: str) -> None:
        """Runs the file."""
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
        # Its own helpers, as for any script; but last, so that a plugin
        # called numpy.py or queue.py does not stand in for that module.
        sys.path.append(os.path.dirname(path))
        module = types.ModuleType("colisa_plugin")
        module.__file__ = path
        sys.modules[module.__name__] = module
        self._names = module.__dict__
        exec(code, self._names)
        # A script's own variable of that name is no function of ours.
        wanted = ["collide", "pairs", *(q.name for q in QUESTIONS.values())]
        self._functions: dict[str, Callable[..., Any]] = {
            name: self._names[name] for name in wanted
            if callable(self._names.get(name))}
        if not self._functions:
            raise TypeError(
                "it defines neither collide(a, b) nor pairs(shapes), nor any"
                " of ray, cast, distance and contact")
        self._parameters = dict(self._names.get("PARAMETERS", {}))
        self._values: dict[str, float] = {}
        self._helpers: list[str] = []
        if self._functions.keys() & {"collide", "pairs"}:
            self._set_helpers_aside(code)

    def _set_helpers_aside(self, module: types.CodeType) -> None:
        declared = self._names.get("QUESTIONS")
        asked = [question.name for question in QUESTIONS.values()]
        for question in QUESTIONS.values():
            function = self._functions.get(question.name)
            if function is None:
                continue
            is_own = getattr(function, "__module__", "") == "colisa_plugin"
            if isinstance(declared, (list, tuple, set)):
                if question.name not in declared:
                    del self._functions[question.name]
                continue
            is_used = not is_own or question.name in names_used(module, asked)
            defaults = {name: self._range_of(name)[0]
                        for name in self._parameters}
            if is_helper(question, functools.partial(function, **defaults),
                         is_used, self._pairings_to_try()):
                del self._functions[question.name]
                self._helpers += [question.name] if is_own else []

    def _pairings_to_try(self) -> list[tuple[str, str]]:
        def kinds_in(key: str) -> list[str]:
            words = _listed(self._names.get(key, "")).split(",")
            return [word for word in words if word in KIND_BITS]

        paired = kinds_in("PAIRINGS")
        kinds = kinds_in("KINDS") or list(KIND_BITS)
        return list(zip(paired[::2], paired[1::2])) \
            or [(a, b) for a in kinds for b in kinds]

    def set_values(self, values: list[float]) -> None:
        """Takes a value for each parameter."""
        self._values = {
            name: int(value) if self._is_whole(name) else value
            for name, value in zip(self._parameters, values)}

    def _range_of(self, parameter: str) -> Sequence[float]:
        numbers = self._parameters[parameter]
        if not isinstance(numbers, (tuple, list)) or len(numbers) != 3 \
                or not numbers[1] <= numbers[0] <= numbers[2]:
            raise ValueError(
                f"PARAMETERS[{parameter!r}] must be (default, least, most)")
        return numbers

    def _is_whole(self, parameter: str) -> bool:
        return all(isinstance(number, int)
                   for number in self._range_of(parameter))

    def _declares(self, name: str, sorts: tuple[type, ...], sort: str) -> bool:
        """A value of another sort may be the script's own, so is no error."""
        if name in self._names and not isinstance(self._names[name], sorts):
            print(f"{name} is ignored, because it is not {sort}",
                  file=sys.stderr)
        return isinstance(self._names.get(name), sorts)

    def declarations(self) -> Iterator[tuple[str, str]]:
        """Keys and values, as docs/sdk.md lists them."""
        yield from ((name, "") for name in self._functions)
        yield "helpers", ", ".join(self._helpers)
        summary = str(self._names.get("__doc__") or "").strip()
        yield "SUMMARY", summary.partition("\n")[0]
        for key in ("KINDS", "EXACT_ON", "PRECISION"):
            if key in self._names:
                yield key, _listed(self._names[key])
        if self._declares("PAIRINGS", (list, tuple, Set), "a list"):
            yield "PAIRINGS", _listed(self._names["PAIRINGS"])
        if self._declares("CONVENTIONS", (Mapping,), "a dict"):
            yield "CONVENTIONS", ",".join(
                f"{key}={_listed(value)}"
                for key, value in self._names["CONVENTIONS"].items())
        for name, numbers in self._parameters.items():
            sort = "whole" if self._is_whole(name) else "real"
            initial, least, most = map(float, numbers)
            yield "parameter", f"{sort} {initial} {least} {most} {name}"

    def keeps(self, pairs: list[tuple[Shape, Shape]]) -> bytes:
        """A flag for each pair."""
        collide, values = self._functions["collide"], self._values
        answers = (collide(a, b, **values) for a, b in pairs)
        return bytes([_NOTHING if answer is None else 1 if answer else 0
                      for answer in answers])

    def answers(self, name: str, calls: list[Arguments]) -> list[Any]:
        function, values = self._functions[name], self._values
        answers = [function(*arguments, **values) for arguments in calls]
        return [list(answer) if isinstance(answer, types.GeneratorType)
                else answer for answer in answers]

    def find(self, shapes: list[Shape]) -> Iterator[array[int]]:
        """Batches of the pairs among the shapes."""
        count = len(shapes)
        found = self._functions["pairs"](shapes, **self._values)
        if found is None:
            raise TypeError("pairs(shapes) returned None. Return or yield"
                            " the positions (i, j) of each pair")

        def index_of(item: Any) -> int:
            if isinstance(item, Shape):
                return int(item.__dict__["_index"])
            place = operator.index(item)
            return place if 0 <= place < count else _NO_SHAPE

        batch = array("I")
        for pair in found.tolist() if hasattr(found, "tolist") else found:
            try:
                first, second = pair
                batch.extend((index_of(first), index_of(second)))
            except (TypeError, ValueError):
                raise TypeError(f"pairs(shapes) gave {pair!r:.80}, which is"
                                " not two positions or two shapes") from None
            if len(batch) >= _BATCH:
                yield batch
                batch = array("I")
        yield batch
