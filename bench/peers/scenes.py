"""The scenes that every side plays, and the checks that it really played them."""

import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

Position = Sequence[float]

SIZES = {"items": (5000, 20000), "stroll": (5000, 20000), "hunt": (5000, 20000), "pen": (1000, 5000)}
TITLES = {
    "items": "resting items",
    "stroll": "strolling cows",
    "hunt": "hunting zombies",
    "pen": "cows in a pen",
}

GROUND = 64  # The top of the stone.
STACK = 64
BLOCKS_PER_ENTITY = 10
ZOMBIES_PER_TARGET = 50  # In larger packs Mobtick's mostly queue, while Minestom's walk through each other.
TARGET_SPACING = 48
TARGET_LEAP = 16
PEN_LOW, PEN_HIGH = 22, 26  # Its inside, in x and z.

LEAST_STROLLING_SHARE = 0.5
LEAST_SHUFFLING_SHARE = 0.25
LEAST_CLOSING_SHARE = 0.9


@dataclass(frozen=True)
class Wall:
    """A box of stone, with both corners included."""

    low: Sequence[int]
    high: Sequence[int]


@dataclass(frozen=True)
class Target:
    """Stands at `start`, and is moved to `end` as the timing begins, so that a whole chase is timed."""

    start: Position
    end: Position


@dataclass(frozen=True)
class Scene:
    """Flat stone from 0 to `size` in x and z. The runners read this as JSON."""

    kind: str
    size: int
    positions: Sequence[Position]
    walls: Sequence[Wall] = ()
    targets: Sequence[Target] = ()  # Entity i hunts target i modulo their number.
    ground: int = GROUND
    stack: int = STACK
    warm_ticks: int = 100
    timed_ticks: int = 200

    @property
    def title(self) -> str:
        return f"{len(self.positions):,} {TITLES[self.kind]}"


@dataclass(frozen=True)
class Outcome:
    """What a side reports. The positions are from either end of the timed ticks, in the scene's order."""

    cpu_seconds_per_tick: float  # Above the same world without the entities.
    before: Sequence[Position]
    after: Sequence[Position]
    stacks: Sequence[int] = field(default_factory=list)


class CheckFailed(Exception):
    pass


def scatter(count: int, low: Position, side: float, rng: random.Random) -> list[Position]:
    return [(low[0] + rng.uniform(0, side), GROUND, low[1] + rng.uniform(0, side)) for _ in range(count)]


def open_field(kind: str, count: int, rng: random.Random) -> Scene:
    margin = 16
    side = math.ceil(math.sqrt(count * BLOCKS_PER_ENTITY) / 16) * 16
    return Scene(kind, side + 2 * margin, scatter(count, (margin, margin), side, rng))


def hunt(count: int, rng: random.Random) -> Scene:
    packs = math.ceil(count / ZOMBIES_PER_TARGET)
    across = math.ceil(math.sqrt(packs))
    targets = []
    for pack in range(packs):
        x, z = (16.5 + TARGET_SPACING * step for step in divmod(pack, across))
        targets.append(Target((x, GROUND, z), (x + TARGET_LEAP, GROUND, z)))
    positions = []
    for zombie in range(count):
        x, _, z = targets[zombie % packs].start
        positions += scatter(1, (x - 12, z - 12), 24, rng)
    return Scene("hunt", across * TARGET_SPACING, positions, targets=targets)


def pen(count: int, rng: random.Random) -> Scene:
    low, high, top = PEN_LOW - 1, PEN_HIGH, GROUND + 2
    walls = [Wall((x, GROUND, low), (x, top, high)) for x in (low, high)]
    walls += [Wall((low, GROUND, z), (high, top, z)) for z in (low, high)]
    positions = scatter(count, (PEN_LOW + 0.5, PEN_LOW + 0.5), PEN_HIGH - PEN_LOW - 1, rng)
    return Scene("pen", 48, positions, walls=walls)


def make_scene(kind: str, count: int) -> Scene:
    rng = random.Random(0)
    if kind == "hunt":
        return hunt(count, rng)
    if kind == "pen":
        return pen(count, rng)
    return open_field(kind, count, rng)


def require(holds: bool, evidence: str) -> str:
    if not holds:
        raise CheckFailed(evidence)
    return evidence


def require_share(answers: Sequence[bool], least: float, did: str) -> str:
    share = statistics.fmean(answers)
    return require(share >= least, f"{share:.1%} {did} (needs {least:.0%})")


def require_movement(outcome: Outcome, blocks: float, least: float) -> str:
    moved = [math.dist(a, b) > blocks for a, b in zip(outcome.before, outcome.after, strict=True)]
    return require_share(moved, least, f"moved over {blocks} blocks")


def check_items(scene: Scene, outcome: Outcome) -> str:
    whole = outcome.stacks.count(STACK)
    require(whole == len(scene.positions), f"only {whole} stacks are whole")
    stayed = [math.dist(a, b) < 0.001 for a, b in zip(scene.positions, outcome.after, strict=True)]
    return require_share(stayed, 1, "stayed put, in whole stacks")


def check_stroll(_: Scene, outcome: Outcome) -> str:
    return require_movement(outcome, 2, LEAST_STROLLING_SHARE)


def check_hunt(scene: Scene, outcome: Outcome) -> str:
    closed = []
    for zombie, (before, after) in enumerate(zip(outcome.before, outcome.after, strict=True)):
        target = scene.targets[zombie % len(scene.targets)].end
        closed.append(math.dist(after, target) < math.dist(before, target) / 2)
    return require_share(closed, LEAST_CLOSING_SHARE, "halved the distance to their target")


def check_pen(_: Scene, outcome: Outcome) -> str:
    inside = [PEN_LOW < x < PEN_HIGH and PEN_LOW < z < PEN_HIGH for x, _y, z in outcome.after]
    kept = require_share(inside, 1, "stayed in")
    return f"{kept}, {require_movement(outcome, 0.25, LEAST_SHUFFLING_SHARE)}"


def check(scene: Scene, outcome: Outcome) -> str:
    """Returns the evidence that the work was done, or raises CheckFailed."""
    count = len(scene.positions)
    left = min(len(outcome.before), len(outcome.after))
    require(len(outcome.before) == len(outcome.after) == count, f"{left} entities are left of {count}")
    require_share([y > GROUND - 0.001 for _, y, _ in outcome.after], 1, "are above the ground")
    require(outcome.cpu_seconds_per_tick > 0, "it cost no more than an empty world")
    checks = {"items": check_items, "stroll": check_stroll, "hunt": check_hunt, "pen": check_pen}
    return checks[scene.kind](scene, outcome)
