"""What `Simulation.apply` and `Simulation.queue` take.

A command that is malformed, or meant for another kind of entity, raises `InputError`. One that the game would
merely not allow just then, such as a blow at something out of reach, does nothing and gives a refusal.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, Unpack
from uuid import UUID

import numpy as np
import numpy.typing as npt

from .entity import Entity
from .errors import InputError
from .values import (
    Area,
    Block,
    Cell,
    CrowdTiers,
    Effect,
    EquipmentSlot,
    GameMode,
    GameRules,
    Hand,
    Handle,
    Modifier,
    StackLike,
    Vector,
)

type Target = Entity | int | np.integer[Any]
"""An entity, or its handle."""


class Command:
    """The base of all commands."""

    def _fields(self) -> dict[str, object]:
        return dict(vars(self))


class SpawnDetails(TypedDict, total=False):
    """All that can be said of a new entity, beside its type and position."""

    velocity: Vector
    yaw: float
    """0 faces +z and 90 faces -x."""
    pitch: float
    """90 faces down."""
    on_ground: bool
    no_gravity: bool
    invulnerable: bool
    frozen: bool
    """It stays exactly as given, and is reported as not simulated."""
    uuid: UUID
    presence: Literal["passing", "lasting", "viewer"]
    contents: Mapping[int, StackLike]
    """By slot. For a player, 0 to 8 are the hotbar and 9 to 35 the rest."""

    # Items.
    item: StackLike
    age: int
    """In ticks, towards despawning. A mob is a baby while it is below 0."""
    pickup_delay: int
    owner: UUID
    """The only player who may pick it up, or the one who has tamed a mob."""

    # Living things.
    health: float
    fire_ticks: int
    flying: bool
    baby: bool
    charged: bool
    scale: float
    effects: Sequence[Effect]
    equipment: Mapping[EquipmentSlot, StackLike]
    attributes: Mapping[str, float]
    """Base values, such as {"max_health": 40}."""
    modifiers: Sequence[Modifier]

    # Mobs.
    ai: bool
    """Without it a mob has no mind, but still falls and is pushed."""
    usual_equipment: bool
    sitting: bool

    # Players and orbs.
    game_mode: GameMode
    food: int
    saturation: float
    experience: int
    orbs: int

    # Projectiles, TNT and falling blocks.
    source: Target
    """Who shot, threw or lit it. Also a mob's parent."""
    weapon: StackLike
    critical: bool
    collectable: bool
    stuck: bool
    fuse: int
    block: Block


class Spawn(Command):
    """`Simulation.spawn` as a command, for the queue."""

    def __init__(self, type: str, pos: Vector, **details: Unpack[SpawnDetails]) -> None:
        vars(self).update(type=type, pos=pos, **details)

    def __repr__(self) -> str:
        return f"Spawn({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


# The world.


@dataclass(frozen=True)
class Fill(Command):
    """Sets every block from one corner to the other. With `join`, fences, walls and panes join up."""

    start: Cell
    end: Cell
    block: Block
    join: bool = True


@dataclass(frozen=True)
class SetSection(Command):
    """Replaces 16³ blocks, as a host does when it loads them. Nothing flows, falls or joins up.

    The section's lowest block is at 16 times `section`. `blocks` is one block for all, or an array of block
    numbers with the shape (16, 16, 16), indexed by y, z and x.
    """

    section: Cell
    blocks: Block | npt.NDArray[np.integer[Any]]

    def _fields(self) -> dict[str, object]:
        blocks = np.asarray(self.blocks)
        if blocks.shape not in ((), (16, 16, 16)):
            raise InputError(f"blocks: a section has the shape (16, 16, 16), not {blocks.shape}")
        return {"section": self.section, "blocks": blocks.ravel().tolist()}


@dataclass(frozen=True)
class ReplaceBlock(Command):
    """Does nothing unless the block is still `old`."""

    pos: Cell
    old: Block
    new: Block


@dataclass(frozen=True)
class SetContents(Command):
    """Replaces what a container holds, by slot."""

    pos: Cell
    contents: Mapping[int, StackLike]


@dataclass(frozen=True)
class Explode(Command):
    """A blast, for which `source` is to blame. Without `hurts` it only pushes."""

    pos: Vector
    power: float = 4
    blocks: Literal["none", "all_drop", "some_drop"] = "all_drop"
    source: Target | None = None
    hurts: bool = True
    uses_up_source: bool = False


@dataclass(frozen=True)
class Lightning(Command):
    """Strikes whatever is within 3 blocks, and sets fire to the ground."""

    pos: Vector


@dataclass(frozen=True)
class SetGameRules(Command):
    """Replaces all of them."""

    rules: GameRules


@dataclass(frozen=True)
class SetTime(Command):
    """Of day, in ticks: 6000 is noon and 18000 midnight."""

    time: int


@dataclass(frozen=True)
class SetCrowdTiers(Command):
    """Changes how crowded mobs must be to think less."""

    tiers: CrowdTiers


# Machines.


@dataclass(frozen=True)
class Power(Command):
    """Holds a machine powered, or lets go of it."""

    pos: Cell
    on: bool = True


@dataclass(frozen=True)
class Toggle(Command):
    """Swings a trapdoor, door or gate. Any other machine gets the opposite power."""

    pos: Cell


@dataclass(frozen=True)
class TakeIds(Command):
    """Moves the id counter on, as entities that spawn out of sight do."""

    count: int = 1


@dataclass(frozen=True)
class SetLoaded(Command):
    """Unloads the chunks that touch an area, or brings them back with new handles and ids."""

    area: Area
    loaded: bool = True


@dataclass(frozen=True)
class DropChunks(Command):
    """Frees the blocks of a host's chunks that touch an area, with no player in them.

    Their entities wait for `SetSection` and then `SetLoaded`.
    """

    area: Area


# Any entity.


@dataclass(frozen=True)
class Teleport(Command):
    """It keeps its velocity, but any fall starts afresh."""

    entity: Target
    pos: Vector


@dataclass(frozen=True)
class Remove(Command):
    """Takes it out of the world, with no death and no drops."""

    entity: Target


@dataclass(frozen=True)
class Shrink(Command):
    """Into the block at its feet."""

    entity: Target


@dataclass(frozen=True)
class Grow(Command):
    """Out to the chunk round its own."""

    entity: Target


@dataclass(frozen=True)
class TeleportToPath(Command):
    """To a chunk of the tree. Without `pos`, it keeps its position in the chunk."""

    entity: Target
    path: str
    pos: Vector | None = None


@dataclass(frozen=True)
class TeleportByChunks(Command):
    """Along its level, to the same position in another chunk."""

    entity: Target
    offset: Cell


# Living things.


@dataclass(frozen=True)
class TeleportRandomly(Command):
    """To a dry spot on the ground within `range`, as a chorus fruit does."""

    entity: Target
    range: float = 8


@dataclass(frozen=True)
class Knockback(Command):
    """The game's knockback, of which a plain hit has 0.4. The direction is where the victim is sent."""

    entity: Target
    strength: float
    direction_x: float
    direction_z: float


@dataclass(frozen=True)
class Damage(Command):
    """Goes through difficulty, shield, cooldown, armor, effects, enchantments and absorption."""

    entity: Target
    amount: float
    type: str = "generic"
    attacker: Target | None = None


@dataclass(frozen=True)
class Heal(Command):
    """Up to its full health."""

    entity: Target
    amount: float


@dataclass(frozen=True)
class Attack(Command):
    """A blow with what is in the main hand. The target must be within reach."""

    entity: Target
    target: Target


@dataclass(frozen=True)
class Ignite(Command):
    """Makes it burn for at least so long; 0 puts it out."""

    entity: Target
    ticks: int


@dataclass(frozen=True)
class Charge(Command):
    """Gives it the charge that lightning gives a creeper."""

    entity: Target


@dataclass(frozen=True)
class AddEffect(Command):
    """A stronger effect hides a weaker one, which comes back if it lasts longer."""

    entity: Target
    effect: Effect


@dataclass(frozen=True)
class RemoveEffect(Command):
    """All of them, without a `type`."""

    entity: Target
    type: str | None = None


@dataclass(frozen=True)
class SetAttribute(Command):
    """Replaces the base value that its type gives."""

    entity: Target
    attribute: str
    value: float


@dataclass(frozen=True)
class AddModifier(Command):
    """Replaces any that the attribute has with the same id."""

    entity: Target
    modifier: Modifier


@dataclass(frozen=True)
class RemoveModifier(Command):
    """Takes away the attribute's modifier of that id."""

    entity: Target
    attribute: str
    id: str


@dataclass(frozen=True)
class Equip(Command):
    """Replaces what is in the slot."""

    entity: Target
    slot: EquipmentSlot
    stack: StackLike


# Mobs.


@dataclass(frozen=True)
class Remember(Command):
    """Sets a key in its memory, or erases it for None. The value must be of the key's type: 1.0 is not 1."""

    entity: Target
    key: str
    value: bool | int | float | Vector | Entity | Handle | None


@dataclass(frozen=True)
class SetDormant(Command):
    """A dormant mob does not think and takes no part in crowds. It still falls, and can be hurt."""

    entity: Target
    dormant: bool = True


@dataclass(frozen=True)
class Breed(Command):
    """Gives a baby to two of one kind that are in love."""

    entity: Target
    target: Target


# Players.


@dataclass(frozen=True)
class Input(Command):
    """Replaces the keys that a player holds, and perhaps turns them."""

    entity: Target
    forward: bool = False
    jump: bool = False
    sprint: bool = False
    sneak: bool = False
    yaw: float | None = None
    pitch: float | None = None


@dataclass(frozen=True)
class Steer(Command):
    """Makes the player move only by `Move`, or by their keys again."""

    entity: Target
    by_client: bool = True


@dataclass(frozen=True)
class Move(Command):
    """One tick of a steered player. A move that is too fast, or through blocks, is refused."""

    entity: Target
    pos: Vector | None = None
    yaw: float | None = None
    pitch: float | None = None
    on_ground: bool = False


@dataclass(frozen=True)
class SetFlying(Command):
    """In creative mode."""

    entity: Target
    flying: bool = True


@dataclass(frozen=True)
class Glide(Command):
    """Spreads an elytra, in mid-air."""

    entity: Target


@dataclass(frozen=True)
class SelectSlot(Command):
    """Of the hotbar: 0 to 8."""

    entity: Target
    slot: int


@dataclass(frozen=True)
class SwapHands(Command):
    """Exchanges what the two hands hold."""

    entity: Target


@dataclass(frozen=True)
class DropItem(Command):
    """Throws from the main hand."""

    entity: Target
    whole_stack: bool = False


@dataclass(frozen=True)
class UseItem(Command):
    """Throws or puts on what is in the hand, or starts to eat it, draw it or block with it."""

    entity: Target
    hand: Hand = "main_hand"


@dataclass(frozen=True)
class ReleaseItem(Command):
    """Shoots a drawn bow, lowers a shield, or stops eating."""

    entity: Target


@dataclass(frozen=True)
class UseBlock(Command):
    """Opens a block, sleeps in it, or uses an item on it. `face` is one step out of the clicked side."""

    entity: Target
    pos: Cell
    face: Cell = (0, 1, 0)
    hand: Hand = "main_hand"


@dataclass(frozen=True)
class Interact(Command):
    """Tames or feeds a mob within reach, or tells a tamed one to sit or to stand."""

    entity: Target
    target: Target
    hand: Hand = "main_hand"


@dataclass(frozen=True)
class BreakBlock(Command):
    """At once, with what is in the main hand."""

    entity: Target
    pos: Cell


@dataclass(frozen=True)
class Dig(Command):
    """Digging that takes the game's time: a finish that comes too soon breaks nothing."""

    entity: Target
    pos: Cell
    stage: Literal["start", "abort", "finish"] = "start"


@dataclass(frozen=True)
class Click(Command):
    """On the open screen, with the game's slots and buttons. Slot -999 is beside the screen."""

    entity: Target
    slot: int
    mode: Literal["pickup", "quick_move", "swap", "clone", "throw", "quick_craft", "pickup_all"] = "pickup"
    button: int = 0


@dataclass(frozen=True)
class CloseScreen(Command):
    """What is on the cursor or the crafting grid goes back to the inventory."""

    entity: Target


@dataclass(frozen=True)
class Give(Command):
    """What does not fit in the inventory is dropped."""

    entity: Target
    stack: StackLike


@dataclass(frozen=True)
class SetSlot(Command):
    """In creative mode: replaces a slot of the inventory screen, from 1 to 45. None drops the stack."""

    entity: Target
    slot: int | None
    stack: StackLike


@dataclass(frozen=True)
class GiveExperience(Command):
    """In points, not levels."""

    entity: Target
    points: int


@dataclass(frozen=True)
class SetGameMode(Command):
    """Takes effect at once."""

    entity: Target
    mode: GameMode


@dataclass(frozen=True)
class Respawn(Command):
    """Brings a dead player back, with the same handle."""

    entity: Target


@dataclass(frozen=True)
class LogOff(Command):
    """Puts a player away with all that a save would keep."""

    entity: Target


@dataclass(frozen=True)
class LogOn(Command):
    """Brings one back where they were, with the new handle that `Events.reloaded` then gives."""

    uuid: UUID
