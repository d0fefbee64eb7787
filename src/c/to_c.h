// From C++ values to C ones.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>

#include "c/errors.h"
#include "c/forms.h"

namespace mobtick::c {

/// Owns the lists and text that its results point to.
class ToC {
 public:
  template <class C>
  C from(const auto& cpp) {
    C c{};
    write(cpp, c);
    return c;
  }

  /// The same, in place of all earlier results.
  template <class C>
  C afresh(const auto& cpp) {
    kept_.clear();
    return from<C>(cpp);
  }

  template <class Cpp, class C>
    requires std::is_class_v<Cpp>
  void write(const Cpp& cpp, C& c) {
    if constexpr (requires { c.ready; }) c.ready = kReady<C>;
    Fields<Cpp>::each(
        c, cpp, [this](const char* /*name*/, auto& into, const auto& from) { this->write(from, into); });
  }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void write(const Number& cpp, Number& c) {
    c = cpp;
  }

  template <class Enum, std::integral Number>
    requires std::is_enum_v<Enum>
  void write(const Enum& cpp, Number& c) {
    c = static_cast<Number>(cpp);
  }

  static void write(bool cpp, mobtick_bool& c) { c = cpp ? 1 : 0; }
  static void write(const Handle& cpp, mobtick_entity& c) { c = std::bit_cast<mobtick_entity>(cpp); }
  static void write(const Entity& cpp, mobtick_entity& c) { write(cpp.handle(), c); }
  static void write(const Spawn& /*cpp*/, const mobtick_spawn*& c) { c = nullptr; }
  void write(const std::string& cpp, const char*& c) { c = keep(cpp).c_str(); }
  void write(const Path& cpp, const char*& c) { write(to_string(cpp), c); }
  void write(SoundType cpp, const char*& c) { write(std::string(name_of(cpp)), c); }

  void write(const Equipment& cpp, mobtick_stack (&c)[MOBTICK_EQUIPMENT_SLOTS]) {
    for (std::size_t slot = 0; slot < cpp.size(); ++slot) write(cpp[slot], c[slot]);
  }

  template <class Value, class Maybe>
  void write(const std::optional<Value>& cpp, Maybe& c) {
    write(cpp.has_value(), c.given);
    if (cpp) write(*cpp, c.value);
  }

  template <class Value, class List>
  void write(const std::vector<Value>& cpp, List& c) {
    c = {};
    if (cpp.empty()) return;
    auto& items = keep(std::vector<std::remove_cvref_t<decltype(*c.items)>>(cpp.size()));
    for (std::size_t index = 0; index < cpp.size(); ++index) write(cpp[index], items[index]);
    c = {items.data(), items.size()};
  }

  template <class List>
  void write(const std::map<std::string, std::string>& cpp, List& c) {
    auto& pairs = keep(std::vector<mobtick_text_pair>());
    for (const auto& [name, value] : cpp)
      pairs.push_back({from<const char*>(name), from<const char*>(value)});
    c = {pairs.data(), pairs.size()};
  }

  void write(const std::optional<MemoryValue>& cpp, mobtick_value& c) {
    c = {};
    if (!cpp) return;
    c.type = static_cast<mobtick_value_type>(cpp->index()) + MOBTICK_VALUE_FLAG;
    if (const auto* flag = std::get_if<bool>(&*cpp)) write(*flag, c.as.flag);
    if (const auto* whole = std::get_if<std::int64_t>(&*cpp)) write(*whole, c.as.whole);
    if (const auto* number = std::get_if<double>(&*cpp)) write(*number, c.as.number);
    if (const auto* pos = std::get_if<Vec3>(&*cpp)) write(*pos, c.as.pos);
    if (const auto* entity = std::get_if<Handle>(&*cpp)) write(*entity, c.as.entity);
  }

 private:
  template <class Value>
  Value& keep(Value value) {
    const auto held = std::make_shared<Value>(std::move(value));
    kept_.push_back(held);
    return *held;
  }

  std::vector<std::shared_ptr<void>> kept_;
};

/// For a value that points to nothing.
template <class C>
C plain(const auto& cpp) {
  return ToC().from<C>(cpp);
}

/// The C form of a C++ struct's defaults. What it points to lasts for ever.
template <class Cpp, class C>
const C& defaults() {
  static auto* const owner = new ToC;
  static const C c = owner->from<C>(Cpp{});
  return c;
}

/// Writes as many plain results as there is room for, and counts them all.
template <class Cpp, class C>
void hand_over(const std::vector<Cpp>& results, C* items, std::size_t capacity, std::size_t* count) {
  not_null(count, "count");
  if (capacity > 0) not_null(items, "the array for the results");
  for (std::size_t index = 0; index < std::min(results.size(), capacity); ++index)
    items[index] = plain<C>(results[index]);
  *count = results.size();
}

}  // namespace mobtick::c
