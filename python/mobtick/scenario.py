"""Runs scenario files, as `mobtick run` does."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import _native
from ._parameters import typed_values
from .commands import Target
from .entity import Entity
from .errors import InputError
from .simulation import Simulation
from .values import File


@dataclass(frozen=True)
class Expectation:
    """What a run made of one [[expect]]."""

    line: int
    label: str
    held: bool
    expected: str
    observed: str


class ScenarioRun(Simulation):
    """A simulation whose steps also carry out a scenario's actions. Errors name the file and line."""

    def __init__(
        self,
        file: File | None = None,
        *,
        text: str | None = None,
        parameters: Mapping[str, object] | None = None,
        seed: int | None = None,
        ticks: int | None = None,
        phase: int = 0,
        threads: int = 0,
        replay: bool = False,
    ) -> None:
        """Makes the world, and carries out the actions of tick 0.

        With `text`, the file need not exist: it names the text in messages, and `load` is relative to it.
        `parameters`, `seed` and `ticks` override the scenario's, and `phase` is added to every id.
        `replay` watches the run, for `write_replay`.
        """
        if file is None and text is None:
            raise TypeError("a scenario needs a file or a text")
        options = {
            "parameters": typed_values(parameters),
            "seed": seed,
            "ticks": ticks,
            "phase": phase,
            "threads": threads,
            "replay": replay,
        }
        self._adopt(_native.open_scenario("<text>" if file is None else file, text, options))

    @property
    def length(self) -> int | None:
        """How many ticks the scenario asks for. You may run more."""
        with self._lock:
            return self._engine.length()

    def finish(self) -> None:
        """Steps to the end."""
        with self._lock:
            if self.length is None:
                raise InputError("give 'ticks' at the top of the scenario, or as a keyword")
            self.step(max(0, self.length - self.ticks))

    def named(self, name: str) -> list[Entity]:
        """Those of this name that still exist, in tick order."""
        with self._lock:
            return [Entity(self, handle) for handle in self._engine.named(name)]

    def name_of(self, entity: Target) -> str | None:
        """The name that the scenario gave it."""
        with self._lock:
            return self._engine.name_of(self._handle_of(entity)) or None

    def expectations(self) -> list[Expectation]:
        """In the order of the file, as if the run ended here."""
        with self._lock:
            return self._engine.expectations()

    @property
    def notices(self) -> list[str]:
        """What was changed, left out or refused so far, a line each."""
        with self._lock:
            return self._engine.notices()

    def write_replay(self, page: File) -> None:
        """Writes a page that plays the finished run. It never replaces the scenario, a world or a save."""
        with self._lock:
            self._engine.write_replay(page)
