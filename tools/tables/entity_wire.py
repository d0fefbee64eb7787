"""How clients are shown each type of entity, for src/feeds."""

from .cpp import array, boolean, braces, camel
from .package import Package, plain
from .prismarine import Prismarine

# Each field that is sent, with its type and the keys that it goes by.
FIELDS = {
    "flags": ("byte", "shared_flags"),
    "air": ("int", "air_supply"),
    "no_gravity": ("boolean", "no_gravity"),
    "pose": ("pose", "pose"),
    "frozen_ticks": ("int", "ticks_frozen"),
    "hand_flags": ("byte", "living_entity_flags"),
    "health": ("float", "health"),
    "effects": ("particles", "effect_particles"),
    "bed": ("optional_block_pos", "sleeping_pos"),
    "mob_flags": ("byte", "mob_flags"),
    "baby": ("boolean", "baby"),
    "size": ("int", "size"),
    "swelling": ("int", "swell_dir"),
    "charged": ("boolean", "is_powered"),
    "pet_flags": ("byte", "flags"),
    "stack": ("item_stack", "item", "item_stack", "fireworks_item"),
    "arrow_flags": ("byte", "flags"),
    "stuck": ("boolean", "in_ground"),
    "fuse": ("int", "fuse"),
    "value": ("int", "value"),
    "main_hand": ("humanoid_arm", "player_main_hand"),
    "skin_parts": ("byte", "player_mode_customisation"),
    "absorption": ("float", "player_absorption"),
}
# Many types have "flags". Another key tells whose they are.
ONLY_BESIDE = {"pet_flags": "owneruuid", "arrow_flags": "in_ground"}
PARTICLES = ("entity_effect", "explosion", "explosion_emitter", "gust_emitter_small", "poof", "smoke")


def index_of(field: str, keys: list[str]) -> int:
    if field in ONLY_BESIDE and ONLY_BESIDE[field] not in keys:
        return -1
    return next((keys.index(key) for key in FIELDS[field][1:] if key in keys), -1)


def enumeration(name: str, numbers: dict[str, int]) -> str:
    members = "".join(f"  {camel(member)} = {number},\n" for member, number in numbers.items())
    return f"\nenum class {name} : std::uint8_t {{\n{members}}};\n"


def entity_wire_table(package: Package, prismarine: Prismarine) -> str:
    mappings = prismarine.read("protocol")["types"]["entityMetadataEntry"][1][1]["type"][1]["mappings"]
    serializers = {name: int(number) for number, name in mappings.items()}
    used = {kind: serializers[kind] for kind, *_ in FIELDS.values()}
    described = {entity["name"]: entity for entity in prismarine.read("entities")}
    types = package.read("entity_type")
    rows = []
    for name, entity in types.items():
        indices = (index_of(field, described[name]["metadataKeys"]) for field in FIELDS)
        hostile = described[name]["category"] == "Hostile mobs"
        rows.append(braces(entity["clientTrackingRange"], boolean(hostile), braces(*indices)))

    of_player = {plain(name) for name in types["player"]["defaultAttributes"]}
    attributes = package.read("attribute").items()
    synced = (
        f"Attribute{{{each['id']}}}" for name, each in attributes if each["clientSync"] and name in of_player
    )
    particles = package.numbers("particle")
    return (
        enumeration("Field", {field: number for number, field in enumerate(FIELDS)})
        + enumeration("Serializer", used)
        + enumeration("Particle", {name: particles[name] for name in PARTICLES})
        + array("Serializer", "kSerializers", (f"Serializer::{camel(kind)}" for kind, *_ in FIELDS.values()))
        + array(f"WireTypeOf<{len(FIELDS)}>", "kWireTypes", rows)
        + array("Attribute", "kPlayerAttributes", synced)
        + array(
            "std::uint32_t",
            "kEffectColours",
            (each["color"] for each in package.read("potion_effect").values()),
        )
    )
