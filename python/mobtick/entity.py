"""One entity, read through its handle."""

from typing import TYPE_CHECKING, Any, Literal, Never, Self, overload
from uuid import UUID

from .values import Block, Effect, EquipmentSlot, GameMode, Handle, Pose, Stack, Vec3

if TYPE_CHECKING:
    from .simulation import Simulation


class _Live[Value]:
    """A property that the engine looks up by its name."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, entity: None, owner: type) -> Self: ...
    @overload
    def __get__(self, entity: Entity, owner: type) -> Value: ...
    def __get__(self, entity: Entity | None, owner: type) -> Any:
        if entity is None:
            return self
        with entity.simulation._lock:
            return entity.simulation._engine.read(entity.handle, self._name)

    def __set__(self, entity: Entity, value: Never) -> None:
        raise AttributeError(f"{self._name} is read-only; change an entity with a command")


class Entity:
    """Each property gives a copy of its value as it is now.

    A read raises `StaleEntityError` once the entity is gone, and `AttributeError` for what its kind lacks,
    such as an item's health. To read many entities at once, use `Simulation.frame`.
    """

    __slots__ = ("handle", "simulation")

    def __init__(self, simulation: Simulation, handle: Handle) -> None:
        self.simulation = simulation
        self.handle = handle

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and (self.simulation, self.handle) == (
            other.simulation,
            other.handle,
        )

    def __hash__(self) -> int:
        return hash(self.handle)

    def __repr__(self) -> str:
        with self.simulation._lock:
            return f"<Entity {self.type} {self.id}>" if self.exists else "<Entity that is gone>"

    @property
    def exists(self) -> bool:
        """Whether it is still in the world. A dead mob stays for 20 ticks."""
        with self.simulation._lock:
            return self.simulation._engine.exists(self.handle)

    def attribute(self, name: str) -> float:
        """Of a living thing, with every modifier: its own, and those of its equipment and effects."""
        with self.simulation._lock:
            return self.simulation._engine.attribute(self.handle, name)

    id = _Live[int]("The game's id, from the simulation's one counter.")
    uuid = _Live[UUID]("Unlike its id and handle, this outlasts a save.")
    type = _Live[str]('Such as "zombie".')
    tick_count = _Live[int]("The ticks that it has been through.")
    path = _Live[str]("Of the chunk of the tree that it is in.")
    pos_in_chunk = _Live[Vec3]("From the corner of that chunk.")
    pos = _Live[Vec3]("The centre of its feet.")
    velocity = _Live[Vec3]("In blocks a tick.")
    box = _Live[tuple[Vec3, Vec3]]("Its lowest and highest corners.")
    yaw = _Live[float]("0 faces +z and 90 faces -x. A projectile's angles have the opposite signs.")
    pitch = _Live[float]("90 faces down.")
    pose = _Live[Pose]("How it holds its body.")
    on_ground = _Live[bool]("Whether it rests on a block.")
    in_water = _Live[bool]("Whether it touches water.")
    contents = _Live[dict[int, Stack]]("What it was spawned carrying, by slot. Empty for a player.")
    equipment = _Live[dict[EquipmentSlot, Stack]]("The slots that are filled.")

    stack = _Live[Stack | None]("Of an item or a projectile.")
    age = _Live[int]("Of an item, in ticks.")
    pickup_delay = _Live[int]("Of an item, in ticks.")

    alive = _Live[bool]("Of a living thing: whether it has any health.")
    health = _Live[float]("Of a living thing, in half hearts.")
    absorption = _Live[float]("Of a living thing, in half hearts.")
    eyes = _Live[Vec3]("Where a living thing looks from.")
    air = _Live[int]("A living thing's ticks of breath, from 300 down. Drowning comes at -20.")
    fire_ticks = _Live[int]("How long a living thing goes on burning.")
    baby = _Live[bool]("Of a living thing.")
    charged = _Live[bool]("Of a living thing, as a creeper is by lightning.")
    effects = _Live[list[Effect]]("Those that act on a living thing, with the ticks that they have left.")

    kind = _Live[str]("A mob's kind; empty for a type that cannot have a mind.")
    dormant = _Live[bool]("Of a mob.")
    tier = _Live[Literal["full", "throttled", "idle"]]("How much a mob thinks, which depends on its crowd.")
    tamer = _Live[UUID | None]("The player who has tamed a mob.")
    sitting = _Live[bool]("Of a mob.")
    in_love = _Live[bool]("Of a mob.")
    memories = _Live[dict[str, bool | int | float | Vec3 | Handle]](
        "Every key that is set in a mob's memory."
    )
    behaviours = _Live[list[str]]("Those that a mob is running, greatest priority first.")
    route = _Live[list[Vec3]]("The places that a mob has yet to pass.")

    game_mode = _Live[GameMode]("Of a player.")
    flying = _Live[bool]("Of a player.")
    food = _Live[int]("Of a player, up to 20.")
    saturation = _Live[float]("Of a player.")
    level = _Live[int]("A player's level of experience.")
    experience = _Live[int]("A player's points towards the next level, or an orb's value.")
    inventory = _Live[list[Stack | None]](
        "0 to 8 are the hotbar, 36 to 39 feet to head, and 40 the off hand."
    )
    selected_slot = _Live[int]("Of a player's hotbar.")
    cursor = _Live[Stack | None]("What a player has picked up on a screen.")
    advancements = _Live[list[str]]("Those that a player has made.")

    source = _Live[Handle | None]("Who shot a projectile.")
    stuck = _Live[bool]("Whether a projectile is in a block.")
    orbs = _Live[int]("How many of one value have merged into an orb.")
    block = _Live[Block]("Of lit TNT or a falling block.")
    fuse = _Live[int | None]("Ticks until TNT explodes; None for a falling block.")
