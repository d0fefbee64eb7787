"""The shaped and shapeless crafting recipes, for src/inventory/recipes.cpp.

They come from a second package, which names only single items. Where the game takes any item of a set,
it has a copy of a shaped recipe for each, or else just one of them. This module restores the sets.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tables.cpp import Pool, Runs, array, braces
from tables.package import Json, Package
from tables.prismarine import PRISMARINE, Prismarine

Ingredient = frozenset[str]
BLANK: Ingredient = frozenset()

# By result, the tags of which the package kept only one item.
LOST_TAGS = {
    "bamboo_planks": "bamboo_blocks",
    "crimson_planks": "crimson_stems",
    "warped_planks": "warped_stems",
    "campfire": "coals",
    "soul_campfire": "soul_fire_base_blocks",
    "fire_charge": "coals",
    "pumpkin_pie": "eggs",
}
# A dye turns any other member of these into the one of its colour.
DYED_TAGS = ("beds", "harnesses", "wool", "wool_carpets")


@dataclass(frozen=True)
class Recipe:
    result: str
    count: int
    width: int  # 0 if it is shapeless.
    cells: tuple[Ingredient, ...]


def parse(entry: Json, names: dict[int, str]) -> Recipe:
    rows = entry.get("inShape") or [entry["ingredients"]]
    cells = tuple(BLANK if item is None else frozenset({names[item]}) for row in rows for item in row)
    width = len(rows[0]) if "inShape" in entry else 0
    return Recipe(names[entry["result"]["id"]], entry["result"]["count"], width, cells)


def read_recipes(prismarine: Prismarine) -> list[Recipe]:
    names = {item["id"]: item["name"] for item in prismarine.read("items")}
    by_result = prismarine.read("recipes")
    return [parse(entry, names) for entries in by_result.values() for entry in entries]


def fold(recipes: Iterable[Recipe]) -> list[Recipe]:
    """Joins the shaped recipes that have one result and one outline, cell by cell."""
    folded: dict[object, Recipe] = {}
    for recipe in recipes:
        outline = tuple(map(bool, recipe.cells))
        key = (recipe.result, recipe.count, recipe.width, outline) if recipe.width else recipe
        pairs = zip(folded.get(key, recipe).cells, recipe.cells, strict=True)
        folded[key] = replace(recipe, cells=tuple(known | new for known, new in pairs))
    return list(folded.values())


def lost_set(recipe: Recipe, tags: dict[str, set[str]]) -> set[str]:
    if recipe.result in LOST_TAGS:
        return tags[LOST_TAGS[recipe.result]]
    if recipe.result in tags["planks"]:
        return tags[recipe.result.removesuffix("planks") + "logs"]
    for tag in DYED_TAGS:
        if recipe.width == 0 and recipe.result in tags[tag]:
            return tags[tag] - {recipe.result}
    return set()


def widen(recipe: Recipe, tags: dict[str, set[str]]) -> Recipe:
    whole = frozenset(lost_set(recipe, tags))
    return replace(recipe, cells=tuple(whole if cell & whole else cell for cell in recipe.cells))


def recipe_table(package: Package, prismarine: Prismarine) -> str:
    numbers = package.numbers("item")
    tags = package.tags("item")
    items = Runs[int]()
    ingredients = Pool[str]()
    cells = Runs[int]()

    def number_of(ingredient: Ingredient) -> int:
        return ingredients.index(items.slice(sorted(numbers[name] for name in ingredient)))

    number_of(BLANK)  # So that it is 0.
    recipes = (widen(recipe, tags) for recipe in fold(read_recipes(prismarine)))
    rows = [
        braces(numbers[r.result], r.count, r.width, cells.slice(map(number_of, r.cells))) for r in recipes
    ]
    return (
        f"// The recipes are from {PRISMARINE}.\n"
        + array("Recipe", "kRecipes", rows)
        + array("std::uint16_t", "kRecipeCells", cells.items)
        + array("Slice", "kIngredients", ingredients.rows)
        + array("std::uint16_t", "kIngredientItems", items.items)
    )
