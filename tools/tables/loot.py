"""The loot tables of blocks and entity types, as the rows that src/loot/tables.h describes."""

import json

from .cpp import Pool, Runs, array, braces
from .loot_rules import Node, Rules, Run, allow_only, unknown, whole_range
from .package import Json, Package, plain

ARRAYS = {
    "kChances": "float",
    "kConditions": "Condition",
    "kFunctions": "Function",
    "kEntries": "Entry",
    "kPools": "Pool",
}
FOLDERS = {"blocks": "block", "entities": "entity", "gameplay": "gameplay"}

# Mobtick keeps no decorations, so a cracked pot is made of plain bricks.
SHERDS = {"type": "item", "name": "brick", "functions": [{"function": "set_count", "add": False, "count": 4}]}


class Translator:
    """The functions of a table or a pool are handed down to its items, which run them after their own."""

    def __init__(self, package: Package) -> None:
        self.rules = Rules(package)
        self.tables: dict[str, Json] = {}
        for folder, file in FOLDERS.items():
            text = json.dumps(package.read(f"loot_tables/{file}_loot_tables")).replace("minecraft:", "")
            self.tables |= {f"{folder}/{name}": table for name, table in json.loads(text).items()}

    def entries(self, sources: list[Json], outer: list[Node], own_item: str | None) -> Run:
        return Run("kEntries", [row for source in sources for row in self.entry(source, outer, own_item)])

    def entry(self, source: Json, outer: list[Node], own_item: str | None) -> list[Node]:
        allow_only("type name value children expand weight conditions functions", source)
        conditions = self.rules.conditions(source)
        functions = self.rules.functions(source) + outer
        match source:
            case {"type": "item", "name": name}:
                item = "{}" if name == own_item else f'"{name}"_item'
                kind = "OwnItem" if name == own_item else "Item"
                parts: tuple[object, ...] = (Run("kFunctions", functions), item)
            case {"type": "empty"}:
                kind, parts = "Empty", ()
            case {"type": "alternatives", "children": children}:
                kind, parts = "Alternatives", (self.entries(children, functions, own_item),)
            case {"type": "loot_table", "value": name}:
                kind, parts = "Table", (self.table(self.tables[name], functions, own_item),)
            case {"type": "tag", "expand": True, "name": tag}:
                items = (source | {"type": "item", "name": n} for n in self.rules.each("item", f"#{tag}"))
                return [row for each in items for row in self.entry(each, outer, own_item)]
            case {"type": "dynamic", "name": "sherds"}:
                return self.entry(source | SHERDS, outer, own_item)
            case _:
                unknown("entry", source)
        return [Node("", f"Kind::{kind}", source.get("weight", 1), conditions, *parts)] if conditions else []

    def table(self, source: Json, outer: list[Node], own_item: str | None) -> Run:
        allow_only("type pools functions random_sequence", source)
        pools = []
        for pool in source.get("pools", []):
            allow_only("rolls bonus_rolls entries conditions functions", pool)  # Bonus rolls need luck.
            functions = self.rules.functions(pool) + self.rules.functions(source) + outer
            entries = self.entries(pool["entries"], functions, own_item)
            if conditions := self.rules.conditions(pool):
                pools.append(Node("", conditions, entries, *whole_range(pool["rolls"])))
        return Run("kPools", pools)

    def block(self, name: str, block: Json) -> Run:
        # A block on a wall drops what its standing form does. Any other without a table drops nothing.
        source = self.tables.get(f"blocks/{name}") or self.tables.get(
            f"blocks/{name.replace('wall_', '')}", {}
        )
        if "lower" in block.get("properties", {}).get("half", []):
            source = source | {"pools": [lower_half_only(name, pool) for pool in source["pools"]]}
        return self.table(source, [], plain(block.get("correspondingItem", "")))


def lower_half_only(block: str, pool: Json) -> Json:
    """The game rolls some tall plants' loot for the half that broke first, but Mobtick rolls for both."""
    lower = {"condition": "block_state_property", "block": block, "properties": {"half": "lower"}}
    return pool | {"conditions": [lower, *pool.get("conditions", [])]}


def loot_table(package: Package) -> str:
    runs = {name: Runs[str]() for name in ARRAYS}

    def write(part: object) -> str:
        if isinstance(part, Run):
            return runs[part.array].slice([write(row) for row in part.rows])
        return part.name + braces(*map(write, part.fields)) if isinstance(part, Node) else str(part)

    translator = Translator(package)
    tables = Pool[str]()
    of_blocks = [tables.index(write(translator.block(*block))) for block in package.read("block").items()]
    of_entities = [
        tables.index(write(translator.table(translator.tables.get(f"entities/{name}", {}), [], None)))
        for name in package.read("entity_type")
    ]
    return (
        "".join(array(element, name, runs[name].items) for name, element in ARRAYS.items())
        + array("Slice", "kTables", tables.rows)
        + array("std::uint16_t", "kTableOfBlock", of_blocks)
        + array("std::uint16_t", "kTableOfEntity", of_entities)
    )
