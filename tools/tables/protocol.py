"""The ids of packets, and the registries and tags that a client is sent, for src/protocol."""

import struct
import textwrap
from typing import Any

from .cpp import Runs, array, braces, camel
from .package import Json, Package, plain
from .prismarine import Prismarine

NBT_TYPES = [
    "end",
    "byte",
    "short",
    "int",
    "long",
    "float",
    "double",
    "byteArray",
    "string",
    "list",
    "compound",
    "intArray",
]
NUMBER_FORMATS = {"byte": ">b", "short": ">h", "int": ">i", "float": ">f", "double": ">d"}
TAGGED_REGISTRIES = (
    "banner_pattern",
    "block",
    "damage_type",
    "dialog",
    "enchantment",
    "entity_type",
    "fluid",
    "game_event",
    "instrument",
    "item",
    "painting_variant",
    "timeline",
    "worldgen/biome",
)


def nbt_text(text: str) -> bytes:
    if not text.isascii():
        raise ValueError(f"{text!r} would need Java's modified UTF-8")
    return struct.pack(">H", len(text)) + text.encode()


def nbt_payload(kind: str, value: Any) -> bytes:
    if kind in NUMBER_FORMATS:
        return struct.pack(NUMBER_FORMATS[kind], value)
    if kind == "string":
        return nbt_text(value)
    if kind == "intArray":
        return struct.pack(f">i{len(value)}i", len(value), *value)
    if kind == "list":
        header = struct.pack(">Bi", NBT_TYPES.index(value["type"]), len(value["value"]))
        return header + b"".join(nbt_payload(value["type"], each) for each in value["value"])
    if kind != "compound":
        raise ValueError(f"no registry was known to hold a {kind}")
    members = (
        bytes([NBT_TYPES.index(tag["type"])]) + nbt_text(name) + nbt_payload(tag["type"], tag["value"])
        for name, tag in value.items()
    )
    return b"".join(members) + b"\0"


def network_nbt(tag: Json) -> bytes:
    """The root has no name."""
    return bytes([NBT_TYPES.index(tag["type"])]) + nbt_payload(tag["type"], tag["value"])


def literal(data: bytes) -> str:
    escaped = (chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data)
    return '"' + "".join(escaped) + '"sv'


def packet_id_table(prismarine: Prismarine) -> str:
    states = prismarine.read("protocol")
    text = ""
    for state in ("status", "login", "configuration", "play"):
        for direction, suffix in (("toClient", "Out"), ("toServer", "In")):
            names = states[state][direction]["types"]["packet"][1][0]["type"][1]["mappings"]
            if [int(number, 16) for number in names] != list(range(len(names))):
                raise ValueError(f"the packets of {state} have a gap in their ids")
            members = ", ".join([*map(camel, names.values()), "End"])
            body = textwrap.fill(members, 110, initial_indent="  ", subsequent_indent="  ")
            text += f"\nenum class {camel(state)}{suffix} : std::uint8_t {{\n{body}\n}};\n"
    return text


def registry_table(package: Package, prismarine: Prismarine) -> str:
    sent = {
        plain(name): each["entries"]
        for name, each in prismarine.read("loginPacket")["dimensionCodec"].items()
    }
    entries: list[str] = []
    registries = []
    for name, listed in sent.items():
        registries.append(braces(f'"{name}"', braces(len(entries), len(listed))))
        entries += (braces(f'"{plain(each["key"])}"', literal(network_nbt(each["value"]))) for each in listed)

    members = Runs[int]()
    tags: list[str] = []
    tagged = []
    for name in TAGGED_REGISTRIES:
        # The order in which a registry is sent gives its ids.
        order = [plain(each["key"]) for each in sent[name]] if name in sent else list(package.numbers(name))
        numbers = {entry: number for number, entry in enumerate(order)}
        own = sorted(package.tags(name.removeprefix("worldgen/")).items())
        tagged.append(braces(f'"{name}"', braces(len(tags), len(own))))
        tags += (
            braces(f'"{tag}"', members.slice(sorted(numbers[each] for each in held))) for tag, held in own
        )
    return (
        array("NamedSlice", "kSentRegistries", registries)
        + array("SentEntry", "kSentEntries", entries)
        + array("NamedSlice", "kTaggedRegistries", tagged)
        + array("NamedSlice", "kSentTags", tags)
        + array("std::uint16_t", "kSentTagMembers", members.items)
    )
