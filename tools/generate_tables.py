#!/usr/bin/env python3
"""Writes the game tables in src/*/generated from pinned packages. With --check, only compares them."""

import argparse
import os
import sys
from pathlib import Path

from tables.blocks import block_tables
from tables.damage import damage_table
from tables.entities import entity_table
from tables.entity_wire import entity_wire_table
from tables.items import item_table
from tables.looks import look_table
from tables.loot import loot_table
from tables.names import name_table
from tables.package import ARTIFACT, Package, open_package
from tables.prismarine import PRISMARINE, Prismarine, open_prismarine
from tables.protocol import packet_id_table, registry_table
from tables.recipes import recipe_table
from tables.tags import tag_table
from tables.toughness import toughness_table

SOURCES = Path(__file__).resolve().parent.parent / "src"
HEADER = f"// Made by tools/generate_tables.py from {ARTIFACT}. Do not edit. See NOTICE.md.\n"


def game_tables(package: Package, prismarine: Prismarine) -> dict[str, str]:
    return block_tables(package) | {
        "block_toughness": toughness_table(package),
        "damage_types": damage_table(package),
        "entities": entity_table(package),
        "items": item_table(package),
        "loot": loot_table(package),
        "names": name_table(package),
        "recipes": recipe_table(package, prismarine),
        "tags": tag_table(package),
    }


def all_tables(package: Package, prismarine: Prismarine) -> dict[Path, str]:
    by_layer = {
        "data": game_tables(package, prismarine),
        "feeds": {"block_looks": look_table(package), "entity_wire": entity_wire_table(package, prismarine)},
        "protocol": {
            "packet_ids": packet_id_table(prismarine),
            "registries": registry_table(package, prismarine),
        },
    }
    return {
        SOURCES / layer / "generated" / f"{name}.inc": text
        for layer, tables in by_layer.items()
        for name, text in tables.items()
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jar", type=Path, help=f"a copy of {ARTIFACT}; without it Maven fetches one")
    parser.add_argument("--tgz", type=Path, help=f"a copy of {PRISMARINE}; without it npm fetches one")
    parser.add_argument("--check", action="store_true", help="fail if the committed tables differ")
    args = parser.parse_args()
    for path, text in all_tables(open_package(args.jar), open_prismarine(args.tgz)).items():
        if path.exists() and path.read_text() == HEADER + text:
            continue
        if args.check:
            sys.exit(f"{os.path.relpath(path)} is out of date")
        path.write_text(HEADER + text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
