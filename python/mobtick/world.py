"""The blocks that a simulation starts with."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _native
from .commands import Fill, SetSection
from .values import Area, Block, Cell, File, Terrain, Vector


def block_number(block: str) -> int:
    """What stands for one of the game's blocks in an array. Air is 0."""
    return _native.block_number(block)


class World:
    """Make one with `generate`, `load` or `host`, and build in it. Nothing reacts to that.

    The `Simulation` that it is given to takes it, and from then on only commands change it.
    """

    def __init__(self, world: _native.World) -> None:
        self._world = world

    @staticmethod
    def generate(
        terrain: Terrain, *, seed: int = 0, size: int | None = None, home: str | None = None
    ) -> World:
        """On "flat", entities stand at y = 64. With a `size`, x and z run from 0 to size - 1.

        A fractal takes no size, but may take the path of the chunk that is its `home`.
        """
        return World(_native.generate_world({"terrain": terrain, "seed": seed, "size": size, "home": home}))

    @staticmethod
    def load(
        path: File,
        *,
        at: Cell | None = None,
        area: Area | None = None,
        replace: Mapping[str, str] | None = None,
    ) -> World:
        """Reads a world folder, .mca, .schem, .litematic or structure .nbt, with its entities.

        `at` is where a build's lowest corner goes, and `area` the part of a world to read. `replace` gives
        stand-ins for what the game lacks, such as {"create:shaft": "iron_bars"}. No file is written to.
        """
        return World(_native.import_world(path, {"at": at, "area": area, "replace": replace or {}}))

    @staticmethod
    def host(floor: int = -64) -> World:
        """Holds only the chunks that it is given sections of. The void begins 64 blocks under `floor`."""
        return World(_native.host_world(floor))

    def define_block(
        self,
        *,
        shape: Sequence[tuple[Vector, Vector]] = (((0, 0, 0), (1, 1, 1)),),
        friction: float = 0.6,
        speed_factor: float = 1,
        jump_factor: float = 1,
        climbable: bool = False,
    ) -> int:
        """Returns the number of a block that the game lacks, which no rule breaks or replaces.

        Its `shape` is up to 64 boxes, each by its lowest and highest corners.
        """
        factors = {"friction": friction, "speed_factor": speed_factor, "jump_factor": jump_factor}
        return self._world.define_block({"shape": shape, "climbable": climbable, **factors})

    def fill(self, start: Cell, end: Cell, block: Block) -> None:
        """Sets every block from one corner to the other."""
        self._world.build("Fill", Fill(start, end, block)._fields())

    def set_section(self, section: Cell, blocks: Block | npt.NDArray[np.integer[Any]]) -> None:
        """Sets 16³ blocks, as `commands.SetSection` does."""
        self._world.build("SetSection", SetSection(section, blocks)._fields())
