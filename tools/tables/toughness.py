"""How blocks stand up to digging and blasts, which tools get their drops, and how fast."""

import re

from .cpp import Pool, array, boolean, braces, optional
from .package import Json, Package, members, plain

# What follows is decided by the game's code, so the package does not have it.
ALSO_FALL = {"suspicious_sand", "suspicious_gravel"}
NEVER_SUFFOCATE = re.compile("(.*_)?(glass|leaves|copper_grate)|mangrove_roots|moving_piston")


def harvested_by(tool: Json, tags: dict[str, set[str]]) -> frozenset[str]:
    """The first rule that has a verdict on a block decides."""
    verdicts: dict[str, bool] = {}
    for rule in tool.get("rules", []):
        if "correct_for_drops" in rule:
            verdicts = dict.fromkeys(members(rule["blocks"], tags), rule["correct_for_drops"]) | verdicts
    return frozenset(block for block, correct in verdicts.items() if correct)


def speed_tables(package: Package) -> str:
    """The rules name few sets of blocks, so each block has a bit for each set."""
    tags = package.tags("block")
    sets = Pool[frozenset[str]]()
    rules = []
    sparing = []
    for number, item in enumerate(package.read("item").values()):
        tool = item["components"].get("minecraft:tool", {})
        if not tool.get("can_destroy_blocks_in_creative", True):
            sparing.append(optional("ItemType", number))
        for rule in tool.get("rules", []):
            if "speed" in rule:
                bit = sets.index(frozenset(members(rule["blocks"], tags)))
                rules.append(braces(optional("ItemType", number), bit, f"{rule['speed']}F"))
    masks = (
        sum(1 << bit for held, bit in sets.rows.items() if name in held) for name in package.read("block")
    )
    return (
        array("SpeedRule", "kSpeedRules", rules)
        + array("std::uint16_t", "kSpeedSetsOfBlock", masks)
        + array("ItemType", "kSparingInCreative", sparing)
    )


def toughness_table(package: Package) -> str:
    blocks = package.read("block")
    tags = package.tags("block")
    items = package.numbers("item")
    rows = (
        braces(
            f"{block['hardness']}F",
            f"{block['explosionResistance']}F",
            boolean(block["requiresTool"]),
            boolean(block.get("replaceable")),
            boolean(block.get("gravity") or name in ALSO_FALL),
            boolean(block["blocksMotion"] and not NEVER_SUFFOCATE.fullmatch(name)),
            boolean(block["flammable"]),
            optional("ItemType", items.get(plain(block.get("correspondingItem", "")))),
        )
        for name, block in blocks.items()
    )

    # Items that harvest the same blocks are of one class, and each block has a bit for each class.
    demanding = {name for name, block in blocks.items() if block["requiresTool"]}
    classes = Pool[frozenset[str]]()
    class_of_item = [
        classes.index(harvested_by(item["components"].get("minecraft:tool", {}), tags) & demanding)
        for item in package.read("item").values()
    ]
    harvesters = (sum(1 << bit for able, bit in classes.rows.items() if name in able) for name in blocks)
    return (
        array("BlockToughness", "kToughness", rows)
        + array("std::uint8_t", "kToolClassOfItem", class_of_item)
        + array("std::uint16_t", "kToolClassesOfBlock", harvesters)
        + speed_tables(package)
    )
