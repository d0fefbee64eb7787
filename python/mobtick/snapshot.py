"""A simulation's whole state."""

from dataclasses import dataclass, field

from . import _native
from .values import File


@dataclass(frozen=True)
class Snapshot:
    """From `Simulation.snapshot`, for `Simulation.resume`. It can be pickled."""

    format: int
    data: bytes = field(repr=False)

    def write(self, file: File) -> None:
        """Replaces the file whole or not at all, and only if that is a snapshot too."""
        _native.write_snapshot(file, self)

    @staticmethod
    def read(file: File) -> Snapshot:
        """Of one that `mobtick run` wrote, it takes the simulation but not the scenario's further actions."""
        return _native.read_snapshot(file)
