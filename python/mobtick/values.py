"""The values that commands, entities and events share.

The game's names, such as "zombie", may be in any letter case, with or without "minecraft:".
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy.typing as npt

type File = str | os.PathLike[str]

type Vec3 = tuple[float, float, float]
"""A point or a velocity. y is up."""
type Vector = Sequence[float] | npt.NDArray[Any]
"""Any three numbers."""
type Cell = Sequence[int] | npt.NDArray[Any]
"""Three whole numbers, which name a block's place."""
type Area = tuple[int, int, int, int]
"""Block columns: the least x and z, and then the greatest, all included."""
type Block = str | int
"""Such as "stone" or "oak_slab[type=top]"; or a number from `block_number` or `World.define_block`."""

type EquipmentSlot = Literal["main_hand", "off_hand", "head", "chest", "legs", "feet"]
type GameMode = Literal["survival", "creative", "adventure", "spectator"]
type Hand = Literal["main_hand", "off_hand"]
type Pose = Literal["standing", "crouching", "swimming", "gliding", "sleeping"]
type Terrain = Literal["void", "flat", "hills", "fractal"]


class Handle(int):
    """Names one entity of one simulation, and never another. `Simulation.entity` looks it up."""

    __slots__ = ()


@dataclass(frozen=True)
class Stack:
    """Items in one slot. An empty slot is None."""

    item: str
    count: int = 1
    enchantments: Mapping[str, int] = field(default_factory=dict)
    """Levels, such as {"sharpness": 5}."""
    damage: int = 0
    """The durability that it has used up."""
    potion: str | None = None
    unbreakable: bool = False
    components: str = ""
    """Any other data that a file gave it."""


type StackLike = Stack | str | None
"""An item's name stands for one of it."""


@dataclass(frozen=True)
class Effect:
    """A status effect. Its duration is in ticks, or -1 for an endless one."""

    type: str
    level: int = 1
    duration: int = -1


@dataclass(frozen=True)
class Modifier:
    """Changes an attribute, which has at most one modifier with each id."""

    attribute: str
    id: str
    amount: float
    operation: Literal["add_value", "add_multiplied_base", "add_multiplied_total"] = "add_value"


@dataclass(frozen=True)
class GameRules:
    """As in a scenario's [game_rules]."""

    max_entity_cramming: int = 24
    natural_health_regeneration: bool = True
    keep_inventory: bool = False
    spawn_mobs: bool = False


@dataclass(frozen=True)
class CrowdTiers:
    """The numbers of mobs in one cell from which they think less often, and not at all. 0 is never."""

    throttled: int = 8
    idle: int = 24


@dataclass(frozen=True)
class BlockHit:
    """Where a ray met a block. `normal` points out of the face, and is zero if the ray began inside."""

    block: tuple[int, int, int]
    point: Vec3
    normal: tuple[int, int, int]
