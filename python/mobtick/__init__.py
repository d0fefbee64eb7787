"""A deterministic entity engine for block worlds.

Start with `Simulation`, or with `ScenarioRun` for a scenario file. Lengths are in blocks, velocities in
blocks a tick and angles in degrees; 20 ticks make a second. Bad input raises `InputError`, or `TypeError`.
"""

from . import _native, commands, drops, events, sweeps, values
from .entity import Entity
from .errors import DropContradiction, InputError, StaleEntityError
from .frame import Frame
from .scenario import Expectation, ScenarioRun
from .simulation import Settings, Simulation
from .snapshot import Snapshot
from .sweeps import SweepResult, sweep
from .values import CrowdTiers, Effect, GameRules, Handle, Modifier, Stack
from .world import World, block_number

__version__ = _native.version()

__all__ = [
    "CrowdTiers",
    "DropContradiction",
    "Effect",
    "Entity",
    "Expectation",
    "Frame",
    "GameRules",
    "Handle",
    "InputError",
    "Modifier",
    "ScenarioRun",
    "Settings",
    "Simulation",
    "Snapshot",
    "Stack",
    "StaleEntityError",
    "SweepResult",
    "World",
    "block_number",
    "commands",
    "drops",
    "events",
    "sweep",
    "sweeps",
    "values",
]
