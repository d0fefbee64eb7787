"""One world and its entities."""

import operator
import threading
from collections.abc import Sequence
from typing import Literal, TypedDict, Unpack
from uuid import UUID

import numpy as np
import numpy.typing as npt

from . import _native
from .commands import Command, Spawn, SpawnDetails, Target
from .entity import Entity
from .errors import InputError, StaleEntityError
from .events import Events
from .frame import Frame
from .snapshot import Snapshot
from .values import Block, BlockHit, Cell, CrowdTiers, File, GameRules, Handle, Stack, Terrain, Vec3, Vector
from .world import World


class Settings(TypedDict, total=False):
    """The keywords of `Simulation`. Their defaults are those of a scenario."""

    seed: int
    first_entity_id: int
    rules: Literal["26.2", "1.21.11"]
    difficulty: Literal["peaceful", "easy", "normal", "hard"]
    time: int
    """Of day, in ticks: 6000 is noon and 18000 midnight."""
    game_rules: GameRules
    crowd: CrowdTiers
    push: Literal["cells", "pairs"]
    kinds: str
    """TOML text with [[kind]] and [[key]] tables, which define kinds of mob."""
    view_radii: Sequence[int]
    """As `radii` in a scenario's [tree]."""
    view_budget: int
    threads: int
    """0 for one per core. Results do not depend on it."""


class Simulation:
    """Any thread may use it. A call waits for any other thread's, but for `queue` and `frame`."""

    names: dict[UUID, str]
    """Yours to fill. Saves keep them, and a scenario that loads one knows its entities by them."""

    def __init__(self, world: World | Terrain = "void", **settings: Unpack[Settings]) -> None:
        """Takes a `World`, even if this then fails, or the name of a terrain to generate from the seed."""
        if not isinstance(world, World):
            world = World.generate(world, seed=settings.get("seed", 0))
        engine, notices = _native.start(world._world, settings)
        self._adopt(engine, notices)

    def _adopt(self, engine: _native.Engine, notices: Sequence[str] = ()) -> None:
        self._engine = engine
        self._lock = threading.RLock()
        self._frames: _native.FrameReader | None = None
        self._notices = notices
        self.names = {}

    @staticmethod
    def _of(engine: _native.Engine) -> Simulation:
        simulation = object.__new__(Simulation)
        simulation._adopt(engine)
        return simulation

    # Time.

    def step(self, ticks: int = 1) -> None:
        """Runs ticks, while other Python threads go on. Ctrl-C stops it between two of them."""
        left = operator.index(ticks)
        if not 0 <= left < 2**63:
            raise InputError(f"cannot run {left} ticks")
        with self._lock:
            while left > 0:
                left -= self._engine.step(left)

    @property
    def ticks(self) -> int:
        """How many have finished, which is also the number of the next."""
        with self._lock:
            return self._engine.ticks()

    @property
    def time_of_day(self) -> int:
        """At the start of the next tick, from 0 to 23999."""
        with self._lock:
            return self._engine.time_of_day()

    # Changes.

    def spawn(
        self, type: str, pos: Vector, *, chunk: str | None = None, **details: Unpack[SpawnDetails]
    ) -> Entity:
        """Adds an entity of a type or kind, with the centre of its feet at `pos`.

        With the path of a `chunk` of the tree, that counts from its corner.
        """
        fields = self._fields_of(Spawn(type, pos, **details))
        with self._lock:
            return Entity(self, self._engine.spawn(fields, chunk))

    def spawn_many(
        self, type: str, positions: npt.ArrayLike, **details: Unpack[SpawnDetails]
    ) -> npt.NDArray[np.uint64]:
        """Adds an entity for each row of an (n, 3) array, in order, and returns their handles.

        If the world refuses a row, the error says which, and those before it stay.
        """
        given = np.asarray(positions)
        if given.dtype.kind not in "iuf":
            raise TypeError(f"positions: expected real numbers, not {given.dtype}")
        rows = given.astype(np.float64, order="C")
        if rows.shape != (0,) and rows.shape[1:] != (3,):
            raise InputError(f"positions have the shape (n, 3), not {rows.shape}")
        fields = self._fields_of(Spawn(type, (0, 0, 0), **details))
        handles = np.empty(len(rows), dtype=np.uint64)
        with self._lock:
            self._engine.spawn_many(fields, rows.reshape(-1, 3), handles)
        return handles

    def apply(self, command: Command, *, chunk: str | None = None) -> list[str]:
        """Carries out a command now. Returns the refusals, of which there are none if all went as asked.

        With the path of a `chunk`, positions count from its corner, and the command must name no entity.
        """
        fields = self._fields_of(command)
        with self._lock:
            return self._engine.apply(type(command).__name__, fields, chunk)

    def queue(self, command: Command) -> None:
        """Carries it out at the start of the next tick. If it fails then, `Events.refusals` says why."""
        self._engine.queue(type(command).__name__, self._fields_of(command))

    def _fields_of(self, command: Command) -> dict[str, object]:
        if not isinstance(command, Command):
            raise TypeError(f"expected one of mobtick.commands, not {command!r}")
        fields = command._fields()
        return fields | {name: self._handle_of(it) for name, it in fields.items() if isinstance(it, Entity)}

    def _handle_of(self, entity: Target) -> Handle:
        if not isinstance(entity, Entity):
            return Handle(operator.index(entity))
        if entity.simulation is not self:
            raise InputError("the entity belongs to another simulation")
        return entity.handle

    # What happened.

    def frame(self) -> Frame:
        """All entities as the last tick left them, without what commands have changed since.

        The first call shows them as they are now, and waits for any step. Later calls never wait.
        """
        if self._frames is None:
            with self._lock:
                self._frames = self._frames or self._engine.frames()
        return Frame(self._frames.latest())

    def events(self) -> Events:
        """Of the last tick alone. To see them all, step a tick at a time."""
        with self._lock:
            return self._engine.events()

    def hash(self) -> int:
        """Of the blocks and of every entity's state. The command prints it as f"{hash:016x}"."""
        with self._lock:
            return self._engine.hash()

    def census(self) -> dict[str, int]:
        """The number of each type, but for the dead."""
        with self._lock:
            return self._engine.census()

    def not_simulated(self) -> list[str]:
        """The types of entity and machine block that are present but lack their behaviour."""
        with self._lock:
            return self._engine.not_simulated()

    @property
    def notices(self) -> list[str]:
        """What was changed or left out in loading the world, a line each."""
        return list(self._notices)

    # Entities.

    @property
    def next_id(self) -> int:
        """The id that the next entity will take."""
        with self._lock:
            return self._engine.next_id()

    def entity(self, handle: Target) -> Entity:
        """Looks up a handle, as from a frame or an event. Raises `StaleEntityError` if it is gone."""
        entity = Entity(self, self._handle_of(handle))
        if not entity.exists:
            raise StaleEntityError(f"no entity has the handle {entity.handle}")
        return entity

    def entities(self) -> list[Entity]:
        """All of them, in tick order."""
        with self._lock:
            return [Entity(self, handle) for handle in self._engine.entities()]

    def entities_in(self, lowest: Vector, highest: Vector) -> list[Entity]:
        """Those that overlap the box with these corners."""
        with self._lock:
            return [Entity(self, handle) for handle in self._engine.entities_in((lowest, highest))]

    def raycast_entities(
        self, start: Vector, end: Vector, *, ignore: Target | None = None
    ) -> tuple[Entity, Vec3] | None:
        """The first entity on a line, and where the line meets it. Blocks do not hide entities."""
        with self._lock:
            hit = self._engine.raycast_entities(
                start, end, None if ignore is None else self._handle_of(ignore)
            )
        return None if hit is None else (Entity(self, hit[0]), hit[1])

    # Blocks.

    def block_at(self, pos: Cell) -> Block:
        """Its name with all its properties, or its number if `World.define_block` made it.

        Outside the world, every block is a barrier.
        """
        with self._lock:
            return self._engine.block_at(pos)

    def contents_at(self, pos: Cell) -> dict[int, Stack]:
        """What a container holds, by slot."""
        with self._lock:
            return self._engine.contents_at(pos)

    def surface_at(self, x: int, z: int) -> float | None:
        """The top of the highest collision shape in a column."""
        with self._lock:
            return self._engine.surface_at(x, z)

    def raycast_blocks(self, start: Vector, end: Vector) -> BlockHit | None:
        """The first collision shape on a line."""
        with self._lock:
            return self._engine.raycast_blocks(start, end)

    # Keeping it.

    def snapshot(self) -> Snapshot:
        """All of its state but the queued commands, `names`, and a scenario's further actions."""
        with self._lock:
            return self._engine.snapshot()

    @staticmethod
    def resume(snapshot: Snapshot, *, kinds: str = "", threads: int = 0) -> Simulation:
        """Goes on bit for bit, with the same handles. It needs the same `kinds` again."""
        return Simulation._of(_native.resume(snapshot, {"kinds": kinds, "threads": threads}))

    def save(self, file: File) -> None:
        """Writes the blocks, entities and `names`, but not mobs' minds. It replaces no other kind of file."""
        with self._lock:
            self._engine.save(file, self.names)

    @staticmethod
    def open_save(file: File, **settings: Unpack[Settings]) -> Simulation:
        """Starts from tick 0, with new ids. The saved settings are the defaults; give `kinds` again."""
        engine, names = _native.open_save(file, settings)
        simulation = Simulation._of(engine)
        simulation.names = names
        return simulation
