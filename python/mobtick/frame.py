"""All entities at the end of one tick, as NumPy arrays."""

import numpy as np
import numpy.typing as npt

from . import _native

_LAYOUT = _native.row_layout()
_ROW = np.dtype(
    {
        "names": list(_LAYOUT),
        "formats": [form for form, _ in _LAYOUT.values()],
        "offsets": [offset for _, offset in _LAYOUT.values()],
        "itemsize": _native.ROW_BYTES,
    }
)


class Frame:
    """Read-only views of the engine's own buffer, with a row for each entity in no promised order.

    They never change, and stay valid after later steps and after the simulation is gone. Any one of them
    holds the whole buffer, of 88 bytes an entity, so copy what you keep of many ticks.
    """

    __slots__ = ("_pinned", "rows")

    def __init__(self, pinned: _native.Frame) -> None:
        self._pinned = pinned
        self.rows: npt.NDArray[np.void] = pinned.bytes().view(_ROW)
        """A structured array of the fields below, and of width, height, yaw, pitch, space and pose.

        A pose is an index into the choices of `values.Pose`, and a space into `anchors`.
        """

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def ticks(self) -> int:
        """How many had finished."""
        return self._pinned.ticks()

    @property
    def pos(self) -> npt.NDArray[np.float64]:
        """The centres of their feet, with the shape (n, 3). Each counts from the anchor of its space."""
        return self.rows["pos"]

    @property
    def velocity(self) -> npt.NDArray[np.float64]:
        """In blocks a tick, with the shape (n, 3)."""
        return self.rows["velocity"]

    @property
    def handle(self) -> npt.NDArray[np.uint64]:
        """For `Simulation.entity`, and for commands."""
        return self.rows["handle"]

    @property
    def id(self) -> npt.NDArray[np.int32]:
        """The game's ids. Sort by these to match the rows of two frames."""
        return self.rows["id"]

    @property
    def on_ground(self) -> npt.NDArray[np.bool_]:
        """Whether each rests on a block."""
        return self.rows["on_ground"]

    @property
    def type(self) -> npt.NDArray[np.uint8]:
        """Numbers, which `type_names` explains."""
        return self.rows["type"]

    @property
    def type_names(self) -> dict[int, str]:
        """Of the types that are present."""
        return self._pinned.type_names()

    @property
    def anchors(self) -> list[str]:
        """For each space of the tree, the path of the chunk at its origin. The first is home."""
        return self._pinned.anchors()

    def is_a(self, type: str) -> npt.NDArray[np.bool_]:
        """A mask of the rows of one type, as in `frame.pos[frame.is_a("cow")]`."""
        mask: npt.NDArray[np.bool_] = self.type == _native.type_number(type)
        return mask
