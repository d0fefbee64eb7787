"""The arithmetic of drop delays, as in `mobtick drops`.

A resting item moves only when its tick count plus its id is divisible by 4. So when its floor goes, on tick
0, it falls on tick 0, 1, 2 or 3, and which of them tells its id, mod 4.

List the items in the order of their ids. Each result has its `working`, in lines for people.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from . import _native


@dataclass(frozen=True)
class Item:
    """One of a row. A name alone stands for one with the defaults."""

    name: str
    spawn_tick: int = 0
    """The first tick that it goes through. Only the differences matter."""
    gap: int | None = None
    """How many other entities took ids since the item before. `infer` looks for it; else None is 0."""


@dataclass(frozen=True)
class Prediction:
    """The tick on which each item falls."""

    falls: dict[str, int]
    working: list[str]


@dataclass(frozen=True)
class Inference:
    """The entities that took ids between each item and the next, mod 4."""

    between: list[int]
    working: list[str]


@dataclass(frozen=True)
class Design:
    """The tick on which to spawn each item, and that on which it then falls."""

    spawns: dict[str, int]
    falls: dict[str, int]
    working: list[str]


def _row(items: Sequence[Item | str]) -> list[Item]:
    if isinstance(items, str):
        raise TypeError(f"expected a sequence of items, not {items!r}")
    return [Item(item) if isinstance(item, str) else item for item in items]


def _by_name(row: list[Item], ticks: list[int]) -> dict[str, int]:
    return {item.name: tick for item, tick in zip(row, ticks, strict=True)}


def predict(items: Sequence[Item | str], fell: Mapping[str, int]) -> Prediction:
    """When every item falls, given when at least one did."""
    row = _row(items)
    falls, working = _native.predict_drops(row, fell)
    return Prediction(_by_name(row, falls), working)


def infer(items: Sequence[Item | str], fell: Mapping[str, int]) -> Inference:
    """What spawned between the items. A fall may be left out where the gaps that are given make up for it."""
    return Inference(*_native.infer_drops(_row(items), fell))


def design(items: Sequence[Item | str], fall: Mapping[str, int], *, first_id: int = 1) -> Design:
    """Spawn ticks that make items fall as wanted. With another first id, all falls turn alike, mod 4."""
    row, falls, working = _native.design_drops(_row(items), fall, first_id)
    return Design({item.name: item.spawn_tick for item in row}, _by_name(row, falls), working)
