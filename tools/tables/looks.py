"""What a client must be told of each block state beside its number: light, and block entities."""

import functools
import re
import sys

from .blocks import covers_side, parse_shape, states_of
from .cpp import Pool, array, boolean, braces
from .package import Json, Package

# Which blocks stop light by their shape is decided by the game's code, so the package does not have it.
SHADE_BY_SHAPE = re.compile(
    ".*_(slab|stairs|shelf)|snow|farmland|dirt_path|daylight_detector|enchanting_table|end_portal_frame"
    "|lectern|stonecutter|(sticky_)?piston|piston_head|(calibrated_)?sculk_sensor|sculk_shrieker"
)
OPACITIES = {0: "Clear", 1: "Dim", 15: "Opaque"}


@functools.cache
def full_faces(shape: str) -> int:
    """A bit for each of west, east, down, up, north and south."""
    boxes = parse_shape(shape)
    return sum(covers_side(boxes, face // 2, face % 2 == 1) << face for face in range(6))


def look(name: str, facts: Json, leaves: set[str]) -> str:
    if facts["lightBlock"] not in OPACITIES:
        sys.exit(f"{name} takes {facts['lightBlock']} from light, which the lighting cannot do")
    opacity = OPACITIES[facts["lightBlock"]]
    by_shape = opacity != "Opaque" and SHADE_BY_SHAPE.fullmatch(name)
    return braces(
        facts.get("lightEmission", 0),
        f"Opacity::{opacity}",
        full_faces(facts["occlusionShape"]) if by_shape else 0,
        boolean(name in leaves),
        facts["blockEntity"]["id"] if "blockEntity" in facts else "kNoBlockEntity",
    )


def look_table(package: Package) -> str:
    leaves = package.tags("block")["leaves"]
    looks = Pool[str]()
    numbers = [
        looks.index(look(name, facts, leaves))
        for name, block in package.read("block").items()
        for _, facts in states_of(block)
    ]
    return array("BlockLook", "kBlockLooks", looks.rows) + array("std::uint8_t", "kLookOfState", numbers)
