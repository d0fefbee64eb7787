// From C values to C++ ones. It checks only what C++'s types would have: the engine checks the rest.
#pragma once

#include <bit>
#include <concepts>

#include "c/errors.h"
#include "c/forms.h"

namespace mobtick::c {

inline Entity find_entity(const Simulation& simulation, Handle handle) {
  const std::optional<Entity> entity = simulation.find(handle);
  if (!entity) reject<StaleHandle>("the handle names no entity, or one that no longer exists");
  return *entity;
}

inline Entity find_entity(const Simulation& simulation, mobtick_entity handle) {
  return find_entity(simulation, std::bit_cast<Handle>(handle));
}

template <class C>
void require_ready(const C& c) {
  if (c.ready != kReady<C>)
    reject<Misuse>("a struct was not filled by its init function, or is from another version's mobtick.h");
}

class FromC {
 public:
  /// With a simulation, every entity that is named must exist in it.
  explicit FromC(const char* name, const Simulation* simulation = nullptr)
      : name_(name), simulation_(simulation) {}

  template <class Cpp>
  Cpp to(const auto& c) const {
    Cpp cpp{};
    read(c, cpp);
    return cpp;
  }

 private:
  template <class Cpp>
    requires std::is_class_v<Cpp>
  void read(const auto& c, Cpp& cpp) const {
    if constexpr (requires { c.ready; }) require_ready(c);
    Fields<Cpp>::each(c, cpp, [this](const char* name, const auto& from, auto& into) {
      FromC(name, simulation_).read(from, into);
    });
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void read(const Number& c, Number& cpp) const {
    cpp = c;
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void read(std::int32_t c, Enum& cpp) const {
    if (c < 0 || c > static_cast<int>(kLast<Enum>)) reject<InputError>("'{}' cannot be {}", name_, c);
    cpp = static_cast<Enum>(c);
  }

  static void read(mobtick_bool c, bool& cpp) { cpp = c != 0; }
  static void read(const char* c, std::string& cpp) { cpp = c != nullptr ? c : ""; }
  static void read(const char* c, Path& cpp) { cpp = parse_path(c != nullptr ? c : ""); }
  void read(const mobtick_spawn* c, Spawn& cpp) const { read(*not_null(c, "spawn"), cpp); }

  void read(mobtick_entity c, Handle& cpp) const {
    cpp = std::bit_cast<Handle>(c);
    if (simulation_ != nullptr && c != 0) find_entity(*simulation_, cpp);
  }

  void read(const mobtick_stack (&c)[MOBTICK_EQUIPMENT_SLOTS], Equipment& cpp) const {
    for (std::size_t slot = 0; slot < cpp.size(); ++slot) read(c[slot], cpp[slot]);
  }

  template <class Value>
  void read(const auto& c, std::optional<Value>& cpp) const {
    cpp = c.given ? std::optional(to<Value>(c.value)) : std::nullopt;
  }

  template <class Value>
  void read(const auto& c, std::vector<Value>& cpp) const {
    const auto items = array_of(c.items, c.count, name_);
    cpp.resize(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) read(items[index], cpp[index]);
  }

  template <class List>
  void read(const List& c, std::map<std::string, std::string>& cpp) const {
    for (const mobtick_text_pair& pair : array_of(c.items, c.count, name_)) {
      if (!cpp.emplace(not_null(pair.name, "name"), to<std::string>(pair.value)).second)
        reject<InputError>("'{}' is in '{}' twice", pair.name, name_);
    }
  }

  void read(const mobtick_value& c, std::optional<MemoryValue>& cpp) const {
    switch (c.type) {
      case MOBTICK_VALUE_NONE:
        return cpp.reset();
      case MOBTICK_VALUE_FLAG:
        cpp = to<bool>(c.as.flag);
        return;
      case MOBTICK_VALUE_WHOLE:
        cpp = c.as.whole;
        return;
      case MOBTICK_VALUE_NUMBER:
        cpp = c.as.number;
        return;
      case MOBTICK_VALUE_POS:
        cpp = to<Vec3>(c.as.pos);
        return;
      case MOBTICK_VALUE_ENTITY:
        cpp = to<Handle>(c.as.entity);
        return;
      default:
        reject<InputError>("there is no type of value number {}", c.type);
    }
  }

  const char* name_;
  const Simulation* simulation_;
};

/// Reads an argument that is passed by pointer.
template <class Cpp>
Cpp argument(const auto* c, const char* name) {
  return FromC(name).to<Cpp>(*not_null(c, name));
}

}  // namespace mobtick::c
