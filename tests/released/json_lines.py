"""Prints JSON as a line for each value. Where a value differs from run to run,
as a time does, only its type is printed. With --types, that goes for all."""

import json
import sys

UNSTEADY = {"ms", "bytes", "exponent"}


def lines(value, path, typed):
    if isinstance(value, dict):
        for key, member in value.items():
            yield from lines(member, f"{path}.{key}", typed or key in UNSTEADY)
    elif isinstance(value, list) and value:
        for index, element in enumerate(value):
            yield from lines(element, f"{path}[{index}]", typed)
    elif typed:
        names = {bool: "boolean", str: "text", list: "list"}
        yield f"{path} is {names.get(type(value), 'number')}"
    else:
        yield f"{path} = {json.dumps(value)}"


print(*lines(json.load(sys.stdin), "", "--types" in sys.argv), sep="\n")
