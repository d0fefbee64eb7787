"""Turns the conditions and functions of loot tables into the types of src/loot/tables.h."""

import math
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from .package import Json, Package, members


class Node:
    """A C++ aggregate."""

    def __init__(self, name: str, *fields: object) -> None:
        self.name = name
        self.fields = fields


@dataclass
class Run:
    """A Slice of the named array."""

    array: str
    rows: list[Node] | list[str]


Condition = Node | bool  # A bool where the outcome is known now.

# What tables ask of an entity that Mobtick does not keep, and the answer that every entity gives.
FIXED_FACTS = {
    "components.sheep/color": "white",
    "components.frog/variant": "temperate",
    "type_specific.sheared": False,
    "type_specific.is_captain": False,
    "vehicle.type": None,
}
# These only add components to a stack, from a block entity, a block's state or a raid.
IGNORED_FUNCTIONS = {"copy_components", "copy_state", "set_ominous_bottle_amplifier"}


def unknown(what: str, found: object) -> NoReturn:
    sys.exit(f"a loot table has an unknown {what}: {found}")


def allow_only(keys: str, source: Json) -> None:
    if not source.keys() <= set(keys.split()):
        unknown("field", source)


def all_of(terms: Iterable[Condition]) -> list[Node] | None:
    """The terms that are left to test, or None if one can never hold."""
    listed = list(terms)
    return None if False in listed else [term for term in listed if isinstance(term, Node)]


def any_of(terms: Iterable[Condition]) -> Condition:
    listed = list(terms)
    left = [term for term in listed if isinstance(term, Node)]
    if True in listed or not left:
        return True in listed
    return left[0] if len(left) == 1 else Node("AnyOf", Run("kConditions", left))


def both(terms: Iterable[Condition]) -> Condition:
    left = all_of(terms)
    if not left:
        return left is not None
    return left[0] if len(left) == 1 else Node("AllOf", Run("kConditions", left))


def negated(term: Condition) -> Condition:
    return Node("Not", Run("kConditions", [term])) if isinstance(term, Node) else not term


def leaves(predicate: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value of a nested predicate, with its dotted path."""
    for key, value in predicate.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def whole_range(number: object) -> tuple[int, int]:
    match number:
        case float() | int() if number == int(number):
            return int(number), int(number)
        case {"type": "uniform", "min": least, "max": most}:
            return whole_range(least)[0], whole_range(most)[0]
    unknown("number", number)


class Rules:
    def __init__(self, package: Package) -> None:
        self.blocks = package.read("block")
        self.tags = {name: package.tags(name) for name in ("item", "entity_type", "enchantment")}

    def each(self, registry: str, listed: str | list[str]) -> list[str]:
        return sorted(members(listed, self.tags[registry]))

    def state(self, block: str, name: str, value: str) -> Condition:
        properties = self.blocks[block]["properties"]
        weight = math.prod(len(values) for other, values in properties.items() if other > name)
        return Node("StateIs", weight, len(properties[name]), properties[name].index(value))

    def enchanted(self, wanted: Json) -> Condition:
        if wanted.get("levels", {"min": 1}) != {"min": 1}:
            unknown("range of levels", wanted)
        options = self.each("enchantment", wanted["enchantments"])
        return any_of(Node("Enchanted", f'"{name}"_enchantment') for name in options)

    def tool(self, path: str, value: Any) -> Condition:
        if path == "items":
            return any_of(Node("ToolIs", f'"{name}"_item') for name in self.each("item", value))
        if path == "predicates.enchantments":
            return both(map(self.enchanted, value))
        unknown("item predicate", path)

    def entity(self, who: str, path: str, value: Any) -> Condition:
        if path in FIXED_FACTS:
            return bool(FIXED_FACTS[path] == value)
        match who, path:
            case "attacker" | "direct_attacker", "type":
                test = "AttackerIs" if who == "attacker" else "DirectIs"
                return any_of(Node(test, f'"{name}"_entity') for name in self.each("entity_type", value))
            case "direct_attacker", "equipment.mainhand.predicates.enchantments":
                return both([Node("HandToHand"), *map(self.enchanted, value)])
            case "this", "flags.is_on_fire" if value:
                return Node("Burning")
            case "this", "flags.is_baby" if value:
                return Node("Baby")
            case "this", "type_specific.type":
                return True  # A table asks this only of its own kind.
            case "this", "type_specific.size":
                return Node("SizeWithin", value, value)
            case "this", "type_specific.size.min":
                return Node("SizeWithin", value, "kUnlimited")
        unknown("entity predicate", f"{who}: {path}")

    def damage(self, path: str, value: Any) -> Condition:
        first, _, rest = path.partition(".")
        if first == "source_entity":
            return self.entity("attacker", rest, value)
        if first == "direct_entity":
            return self.entity("direct_attacker", rest, value)
        if path == "tags" and all(tag["expected"] for tag in value):
            return both(Node("DamageHas", f'"{tag["id"]}"_damage_tag') for tag in value)
        unknown("damage predicate", path)

    def condition(self, source: Json) -> Condition:
        match source["condition"], source:
            case "any_of", {"terms": terms}:
                return any_of(map(self.condition, terms))
            case "inverted", {"term": term}:
                return negated(self.condition(term))
            case "survives_explosion", _:
                return Node("SurvivesBlast")
            case "killed_by_player", _:
                return Node("KilledByPlayer")
            case "random_chance", {"chance": float(chance)}:
                return Node("Chance", f"{chance}F")
            case "random_chance_with_enchanted_bonus", {
                "enchantment": "looting",
                "unenchanted_chance": chance,
                "enchanted_chance": {"type": "linear", "base": first, "per_level_above_first": step},
            }:
                return Node("LootingChance", f"{chance}F", f"{first}F", f"{step}F")
            case "table_bonus", {"enchantment": "fortune", "chances": chances}:
                return Node("FortuneChance", Run("kChances", [f"{chance}F" for chance in chances]))
            case "block_state_property", {"block": block, "properties": properties}:
                return both(self.state(block, *setting) for setting in properties.items())
            case "location_check", {"predicate": {"block": {"state": {"half": _}}}}:
                return True  # A tall plant is taken to have its other half.
            case "match_tool", {"predicate": predicate}:
                return both(self.tool(*leaf) for leaf in leaves(predicate))
            case "entity_properties", {"entity": "this", "predicate": predicate} if not predicate:
                return Node("BrokenByEntity")
            case "entity_properties", {"entity": who, "predicate": predicate} if predicate:
                return both(self.entity(who, *leaf) for leaf in leaves(predicate))
            case "damage_source_properties", {"predicate": predicate}:
                return both(self.damage(*leaf) for leaf in leaves(predicate))
        unknown("condition", source)

    def conditions(self, source: Json) -> Run | None:
        """None if they can never hold."""
        left = all_of(map(self.condition, source.get("conditions", [])))
        return None if left is None else Run("kConditions", left)

    def functions(self, source: Json) -> list[Node]:
        found = []
        for function in source.get("functions", []):
            conditions = self.conditions(function)
            if function["function"] not in IGNORED_FUNCTIONS:
                change = change_of(function)
                found += [Node("", conditions, change)] if conditions else []
        return found


def change_of(source: Json) -> Node:
    match source["function"], source:
        case "set_count", {"add": False, "count": {"type": "binomial", "n": tries, "p": chance}}:
            return Node("SetBinomial", int(tries), f"{chance}F")
        case "set_count", {"add": add, "count": count}:
            return Node("AddCount" if add else "SetCount", *whole_range(count))
        case "limit_count", {"limit": limit}:
            return Node("LimitCount", int(limit.get("min", 0)), int(limit.get("max", 0)) or "kUnlimited")
        case "enchanted_count_increase", {"enchantment": "looting", "count": count}:
            return Node("LootingBonus", *whole_range(count), source.get("limit", "kUnlimited"))
        case "apply_bonus", {"enchantment": "fortune", "formula": formula}:
            return bonus_of(formula, source.get("parameters", {}))
        case "explosion_decay", _:
            return Node("BlastDecay")
        case "furnace_smelt", _:
            return Node("Smelt")
        case "set_potion", {"id": potion}:
            return Node("SetPotion", f'"{potion}"_potion')
    unknown("function", source)


def bonus_of(formula: str, parameters: Json) -> Node:
    match formula:
        case "ore_drops":
            return Node("OreBonus")
        case "uniform_bonus_count":
            return Node("UniformBonus", parameters["bonusMultiplier"])
        case "binomial_with_bonus_count":
            return Node("BinomialBonus", parameters["extra"], f"{parameters['probability']}F")
    unknown("bonus formula", formula)
