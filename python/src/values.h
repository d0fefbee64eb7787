// The Python form of the values that commands, entities and events share.
#pragma once

#include <array>

#include "convert.h"
#include "mobtick/simulation.h"

namespace mobtick::python {

// Tuples.

template <>
struct Convert<Vec3> : AsTuple<&Vec3::x, &Vec3::y, &Vec3::z> {};
template <>
struct Convert<BlockPos> : AsTuple<&BlockPos::x, &BlockPos::y, &BlockPos::z> {};
template <>
struct Convert<ChunkOffset> : AsTuple<&ChunkOffset::x, &ChunkOffset::y, &ChunkOffset::z> {};
template <>
struct Convert<Box> : AsTuple<&Box::min, &Box::max> {};
template <>
struct Convert<Area> : AsTuple<&Area::min_x, &Area::min_z, &Area::max_x, &Area::max_z> {};

// The game's names.

template <auto Parse>
struct AsName {
  static void read(nb::handle source, auto& value) { value = Parse(from_python<std::string>(source)); }
  static nb::object write(auto value) { return to_python(name_of(value)); }
};

template <>
struct Convert<ItemType> : AsName<parse_item> {};
template <>
struct Convert<EntityType> : AsName<parse_entity_type> {};
template <>
struct Convert<EffectType> : AsName<parse_effect> {};
template <>
struct Convert<EnchantmentType> : AsName<parse_enchantment> {};
template <>
struct Convert<Attribute> : AsName<parse_attribute> {};
template <>
struct Convert<PotionType> : AsName<parse_potion> {};
template <>
struct Convert<DamageType> : AsName<parse_damage_type> {};
template <>
struct Convert<SoundType> : AsName<nullptr> {};

/// A name, or else a number, which is all that a host's block has.
template <>
struct Convert<BlockState> {
  static void read(nb::handle source, BlockState& block) {
    block = nb::isinstance<nb::str>(source) ? parse_block(from_python<std::string>(source))
                                            : BlockState{from_python<std::uint16_t>(source)};
  }
  static nb::object write(BlockState block) {
    return name_of(block) == "host_block" ? to_python(static_cast<int>(block)) : to_python(to_string(block));
  }
};

template <>
struct Convert<Path> {
  static void read(nb::handle source, Path& path) { path = parse_path(from_python<std::string>(source)); }
  static nb::object write(const Path& path) { return to_python(to_string(path)); }
};

// Choices, with their words in the order of each enum.

template <class Choice>
inline constexpr std::array<const char*, 0> kWords{};
template <>
inline constexpr std::array kWords<BlockDamage>{"none", "all_drop", "some_drop"};
template <>
inline constexpr std::array kWords<ClickMode>{"pickup", "quick_move",  "swap",      "clone",
                                              "throw",  "quick_craft", "pickup_all"};
template <>
inline constexpr std::array kWords<CrowdPush>{"cells", "pairs"};
template <>
inline constexpr std::array kWords<Difficulty>{"peaceful", "easy", "normal", "hard"};
template <>
inline constexpr std::array kWords<DigStage>{"start", "abort", "finish"};
template <>
inline constexpr std::array kWords<EquipmentSlot>{"main_hand", "off_hand", "head", "chest", "legs", "feet"};
template <>
inline constexpr std::array kWords<GameMode>{"survival", "creative", "adventure", "spectator"};
template <>
inline constexpr std::array kWords<Hand>{"main_hand", "off_hand"};
template <>
inline constexpr std::array kWords<Operation>{"add_value", "add_multiplied_base", "add_multiplied_total"};
template <>
inline constexpr std::array kWords<Pose>{"standing", "crouching", "swimming", "gliding", "sleeping"};
template <>
inline constexpr std::array kWords<Presence>{"passing", "lasting", "viewer"};
template <>
inline constexpr std::array kWords<RemovalCause>{"merged", "despawned", "destroyed", "void", "commanded",
                                                 "died",   "picked_up", "unloaded",  "spent"};
template <>
inline constexpr std::array kWords<Rules>{"26.2", "1.21.11"};
template <>
inline constexpr std::array kWords<Terrain>{"void", "flat", "hills", "fractal"};
template <>
inline constexpr std::array kWords<Tier>{"full", "throttled", "idle"};

template <class Choice>
  requires(!kWords<Choice>.empty())
struct Convert<Choice> {
  static void read(nb::handle source, Choice& choice) {
    const auto& words = kWords<Choice>;
    const auto found = std::find(words.begin(), words.end(), from_python<std::string>(source));
    if (found == words.end()) {
      std::string known;
      for (const char* word : words) known += (known.empty() ? "" : ", ") + std::string(word);
      throw InputError(shown(source) + " is not one of " + known);
    }
    choice = static_cast<Choice>(found - words.begin());
  }
  static nb::object write(Choice choice) {
    return nb::str(kWords<Choice>.at(static_cast<std::size_t>(choice)));
  }
};

// Identities.

inline std::uint64_t number_of(Handle handle) { return std::uint64_t{handle.generation} << 32 | handle.slot; }

/// A number with the bits that it has in a frame, or None for nobody.
template <>
struct Convert<Handle> {
  static void read(nb::handle source, Handle& handle) {
    const std::uint64_t number = source.is_none() ? 0 : from_python<std::uint64_t>(source);
    handle = {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32)};
  }
  static nb::object write(Handle handle) {
    return handle ? class_named("values.Handle")(number_of(handle)) : nb::none();
  }
};

template <>
struct Convert<Uuid> {
  static void read(nb::handle source, Uuid& uuid) {
    if (!nb::isinstance(source, python_class())) refuse_type(source, "a UUID");
    const nb::object bits = source.attr("int");
    read_into(bits >> nb::int_(64), uuid.high);
    read_into(bits & nb::int_(UINT64_MAX), uuid.low);
  }
  static nb::object write(const Uuid& uuid) { return python_class()(to_python(to_string(uuid))); }
  static nb::object python_class() { return nb::module_::import_("uuid").attr("UUID"); }
};

template <>
struct Convert<MemoryValue> {
  static void read(nb::handle source, MemoryValue& value) {
    if (nb::isinstance(source, class_named("values.Handle"))) {
      value = from_python<Handle>(source);
    } else if (nb::isinstance<nb::bool_>(source)) {
      value = from_python<bool>(source);
    } else if (PySequence_Check(source.ptr()) != 0) {
      value = from_python<Vec3>(source);
    } else if (PyIndex_Check(source.ptr()) != 0) {
      value = from_python<std::int64_t>(source);
    } else {
      value = from_python<double>(source);
    }
  }
  static nb::object write(const MemoryValue& value) {
    return std::visit([](const auto& held) { return to_python(held); }, value);
  }
};

// Belongings.

template <>
struct Convert<std::vector<Enchantment>> : AsDict<Enchantment> {};

void describe(auto& io, ItemStack& it) {
  io.as("values.Stack")("item", it.type)("count", it.count)("enchantments", it.enchantments);
  io("damage", it.damage)("potion", it.potion)("unbreakable", it.unbreakable)("components", it.components);
}

/// An item's name stands for one of it, and None for an empty stack.
template <>
struct Convert<ItemStack> {
  static void read(nb::handle source, ItemStack& stack) {
    stack = {};
    if (source.is_none()) return;
    stack.count = 1;
    if (nb::isinstance<nb::str>(source)) {
      read_into(source, stack.type);
    } else {
      AsRecord<ItemStack>::read(source, stack);
    }
  }
  static nb::object write(const ItemStack& stack) {
    return stack.empty() ? nb::none() : AsRecord<ItemStack>::write(stack);
  }
};

template <>
struct Convert<std::vector<StoredStack>> : AsDict<StoredStack> {};
template <>
struct Convert<std::vector<BaseValue>> : AsDict<BaseValue> {};

/// A dict of the slots that are filled.
template <>
struct Convert<Equipment> {
  using BySlot = std::map<EquipmentSlot, ItemStack>;

  static void read(nb::handle source, Equipment& equipment) {
    for (const auto& [slot, stack] : from_python<BySlot>(source))
      equipment[static_cast<std::size_t>(slot)] = stack;
  }
  static nb::object write(const Equipment& equipment) {
    BySlot filled;
    for (std::size_t slot = 0; slot < equipment.size(); ++slot) {
      if (!equipment[slot].empty()) filled[static_cast<EquipmentSlot>(slot)] = equipment[slot];
    }
    return to_python(filled);
  }
};

void describe(auto& io, Effect& it) {
  io.as("values.Effect")("type", it.type)("level", it.level)("duration", it.duration);
}

void describe(auto& io, Modifier& it) {
  io.as("values.Modifier")("attribute", it.attribute)("id", it.id)("amount", it.amount);
  io("operation", it.operation);
}

// Rules.

void describe(auto& io, GameRules& it) {
  io.as("values.GameRules")("max_entity_cramming", it.max_entity_cramming);
  io("natural_health_regeneration", it.natural_health_regeneration);
  io("keep_inventory", it.keep_inventory)("spawn_mobs", it.spawn_mobs);
}

void describe(auto& io, CrowdTiers& it) {
  io.as("values.CrowdTiers")("throttled", it.throttled)("idle", it.idle);
}

}  // namespace mobtick::python
