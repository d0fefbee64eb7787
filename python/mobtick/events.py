"""What `Simulation.events` returns. These are copies, which later steps do not change."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from .values import Block, Handle, Vec3


@dataclass(frozen=True, slots=True)
class Who:
    """Names an entity, even if it is gone by now."""

    handle: Handle
    id: int
    type: str


@dataclass(frozen=True, slots=True)
class BlockChange:
    """What a block became."""

    pos: tuple[int, int, int]
    block: Block


@dataclass(frozen=True, slots=True)
class Removal:
    """An entity went. If it merged, `merged_into` is the survivor's id."""

    entity: Who
    cause: Literal[
        "merged", "despawned", "destroyed", "void", "commanded", "died", "picked_up", "unloaded", "spent"
    ]
    merged_into: int


@dataclass(frozen=True, slots=True)
class Hurt:
    """`amount` was taken from health, `absorbed` from absorption, and `blocked` stopped by a shield."""

    victim: Who
    attacker: Who | None
    type: str
    amount: float
    absorbed: float
    blocked: float
    critical: bool


@dataclass(frozen=True, slots=True)
class Death:
    """The killer dealt the blow, or else last hurt the victim within 100 ticks."""

    victim: Who
    killer: Who | None
    type: str


@dataclass(frozen=True, slots=True)
class Sound:
    """By the game's name for it."""

    type: str
    pos: Vec3


@dataclass(frozen=True, slots=True)
class Explosion:
    """`blocks` is how many it destroyed."""

    pos: Vec3
    power: float
    blocks: int


@dataclass(frozen=True, slots=True)
class Pickup:
    """Of an item, an arrow or an orb. `count` is of items, or of an orb's points."""

    player: Who
    taken: Who
    count: int


@dataclass(frozen=True, slots=True)
class ItemEvent:
    """A player finished eating or drinking an item, or took a stack from a crafting grid."""

    player: Who
    item: str
    count: int


@dataclass(frozen=True, slots=True)
class Dispensed:
    """Out of the dropper or dispenser at `pos`."""

    pos: tuple[int, int, int]
    entity: Who


@dataclass(frozen=True, slots=True)
class Reloaded:
    """An entity came back. `before` is the handle that it had, or None if it comes from a save."""

    before: Handle | None
    entity: Who
    uuid: UUID


@dataclass(frozen=True, slots=True)
class Advanced:
    """A player made an advancement."""

    player: Who
    advancement: str


@dataclass(frozen=True, slots=True)
class Events:
    """What happened in one tick, with the commands that came before it.

    `spawns` are those that the rules made, such as drops and shots. `travels` are entities that are now in
    another space of the tree. The lists that hold positions are those of the home space.
    """

    blocks: list[BlockChange]
    spawns: list[Who]
    dispensed: list[Dispensed]
    reloaded: list[Reloaded]
    travels: list[Who]
    removals: list[Removal]
    hurts: list[Hurt]
    deaths: list[Death]
    sounds: list[Sound]
    explosions: list[Explosion]
    lightning: list[Vec3]
    pickups: list[Pickup]
    consumed: list[ItemEvent]
    crafted: list[ItemEvent]
    advancements: list[Advanced]
    refusals: list[str]
