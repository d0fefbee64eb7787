"""What several test files share."""

import dataclasses
import json
import subprocess
import sys
import types
import typing
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"

# Its first expectation holds for about half of all seeds, and its second in one id phase of the four.
COIN_TOSS = """
ticks = 24
world = { generate = "flat" }
fill = [
  { block = "stone", from = [20, 70, 0] },
  { block = "air", from = [20, 70, 0], tick = 20 },
]
spawn = [
  { type = "marker", name = "coin", area = { from = [0, 0], to = [9, 9] } },
  { type = "item", name = "gem", item = "$item", pos = [20.5, 71, 0.5] },
]
expect = [
  { name = "coin", label = "heads", box = { from = ["$west", 0, 0], to = [5, 99, 10] } },
  { name = "gem", falls = 21 },
]
parameters = { west = 0, item = "coal" }
"""

ENDLESS = """
ticks = 100_000_000
world = { generate = "flat", size = 64 }
spawn = [{ type = "cow", number = 200, area = { from = [0, 0], to = [63, 63] } }]
expect = [{ type = "cow", min = 1 }]
"""


def python(*arguments, cwd=None):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, cwd=cwd, timeout=120
    )


def command_json(*arguments):
    """What the `mobtick` command prints."""
    done = python("-m", "mobtick", *arguments, "--json")
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def has_type(value, annotation):
    """Whether a value that the extension made is what the package says it is."""
    if isinstance(annotation, typing.TypeAliasType):
        return has_type(value, annotation.__value__)
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is types.UnionType:
        return any(has_type(value, part) for part in parts)
    if origin is typing.Literal:
        return value in parts
    if not isinstance(value, origin or annotation):
        return False
    if origin is tuple:
        return len(value) == len(parts) and all(map(has_type, value, parts, strict=True))
    if origin is list:
        return all(has_type(item, parts[0]) for item in value)
    if origin is not None:
        return all(has_type(key, parts[0]) and has_type(item, parts[1]) for key, item in value.items())
    if dataclasses.is_dataclass(value):
        return all(has_type(getattr(value, field.name), field.type) for field in dataclasses.fields(value))
    return True
