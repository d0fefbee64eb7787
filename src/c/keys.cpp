// Memory keys, and reading and writing through them.
#include <array>
#include <atomic>
#include <mutex>
#include <variant>

#include "c/from_c.h"
#include "c/objects.h"

namespace mobtick::c {
namespace {

using TypedKey = std::variant<MemoryKey<bool>, MemoryKey<std::int64_t>, MemoryKey<double>, MemoryKey<Vec3>,
                              MemoryKey<Handle>>;

/// A key holds an offset into every mob's store, so a host gets only its number in this list. The list only
/// grows, which lets minds read it without a lock.
class KeyList {
 public:
  template <class Value>
  mobtick_key number_of(const MemoryKey<Value>& key) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < size_; ++index) {
      const auto* known = std::get_if<MemoryKey<Value>>(&keys_[index]);
      if (known && known->bit == key.bit && known->offset == key.offset && known->stamp == key.stamp)
        return index + 1;
    }
    if (size_ == keys_.size())
      reject<InputError>("a process can use at most {} different keys", keys_.size());
    keys_[size_] = key;
    return ++size_;
  }

  const TypedKey& at(mobtick_key number) const {
    if (number == 0 || number > size_) reject<StaleHandle>("the handle names no memory key");
    return keys_[number - 1];
  }

 private:
  std::array<TypedKey, 16'384> keys_;
  std::atomic<std::size_t> size_ = 0;
  std::mutex mutex_;
};

KeyList& key_list() {
  static auto* const list = new KeyList;
  return *list;
}

/// Within the limits of a command that would set it.
std::optional<MemoryValue> read_value(const mobtick_value* value) {
  const auto read = argument<std::optional<MemoryValue>>(value, "value");
  validate(Remember{.value = read});
  return read;
}

/// Any value of that type, to visit.
MemoryValue example_of(mobtick_value_type type) {
  const mobtick_value blank{.type = type, .as = {.pos = {}}};
  const std::optional<MemoryValue> example = read_value(&blank);
  if (!example) reject<InputError>("a key's type cannot be none");
  return *example;
}

template <class Value>
Value value_as(const std::optional<MemoryValue>& value) {
  if (!value || !std::holds_alternative<Value>(*value))
    reject<InputError>("the value is not of the key's type");
  return std::get<Value>(*value);
}

template <class Value>
MemoryKey<Value> add_key_to(Bestiary& bestiary, const mobtick_key_def& def, const Value& fallback) {
  const std::string id = not_null(def.id, "id");
  if (def.compute == nullptr) return bestiary.add_key(id, fallback);
  return bestiary.add_computed_key<Value>(id, [def](const Simulation& simulation, Handle self) {
    const Scope scope({.simulation = &simulation});
    const mobtick_call call = scope.call(def.user, self);
    mobtick_value value = def.fallback;
    answer_of([&] { return def.compute(&call, &value); });
    return value_as<Value>(read_value(&value));
  });
}

const Reach& reach_of_mind(mobtick_sim view) {
  const Reach& reach = Scope::require(view);
  if (reach.thought == nullptr) reject<Misuse>("only a sensor or a behaviour can make this call");
  return reach;
}

void report_memory(const MemoryValue& held, bool has, mobtick_value* value, mobtick_bool* is_set) {
  *not_null(value, "value") = plain<mobtick_value>(std::optional(held));
  if (is_set != nullptr) *is_set = plain<mobtick_bool>(has);
}

}  // namespace
}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_bestiary_add_key(mobtick_bestiary bestiary, const mobtick_key_def* def,
                                        mobtick_key* key) {
  return guarded([&] {
    not_null(key, "key");
    const std::optional<MemoryValue> fallback = read_value(&not_null(def, "def")->fallback);
    if (!fallback) reject<InputError>("a key's fallback needs a type");
    const auto object = Handles<BestiaryObject>::change(bestiary);
    std::visit(
        [&](const auto& value) { *key = key_list().number_of(add_key_to(object->bestiary, *def, value)); },
        *fallback);
  });
}

mobtick_status mobtick_bestiary_find_key(mobtick_bestiary bestiary, const char* id, mobtick_value_type type,
                                         mobtick_key* key) {
  return guarded([&] {
    const auto find = [&]<class Value>(const Value& /*example*/) {
      return key_list().number_of(bestiary_of(bestiary).key<Value>(not_null(id, "id")));
    };
    *not_null(key, "key") = std::visit(find, example_of(type));
  });
}

mobtick_status mobtick_settings_key(mobtick_settings settings, const char* name, mobtick_value_type type,
                                    mobtick_key fallback, mobtick_key* key) {
  return guarded([&] {
    const auto find = [&]<class Value>(const Value& /*example*/) {
      std::optional<MemoryKey<Value>> usual;
      if (fallback != 0) {
        const auto* typed = std::get_if<MemoryKey<Value>>(&key_list().at(fallback));
        if (typed == nullptr) reject<InputError>("the fallback is a key of another type");
        usual = *typed;
      }
      return key_list().number_of(Scope::settings(settings).key<Value>(not_null(name, "name"), usual));
    };
    *not_null(key, "key") = std::visit(find, example_of(type));
  });
}

mobtick_status mobtick_memory_get(mobtick_sim view, mobtick_key key, mobtick_value* value,
                                  mobtick_bool* is_set) {
  return guarded([&] {
    const Memory& memory = reach_of_mind(view).thought->memory;
    std::visit([&](const auto& typed) { report_memory(memory.get(typed), memory.has(typed), value, is_set); },
               key_list().at(key));
  });
}

mobtick_status mobtick_memory_set(mobtick_sim view, mobtick_key key, const mobtick_value* value) {
  return guarded([&] {
    const Reach& reach = reach_of_mind(view);
    if (reach.only_evaluates) reject<Misuse>("'should_start' cannot change memory");
    Memory& memory = reach.thought->memory;
    const std::optional<MemoryValue> given = read_value(value);
    const auto set = [&]<class Value>(const MemoryKey<Value>& typed) {
      given ? memory.set(typed, value_as<Value>(given)) : memory.erase(typed);
    };
    std::visit(set, key_list().at(key));
  });
}

mobtick_status mobtick_view_random(mobtick_sim view, double* number) {
  return guarded([&] {
    not_null(number, "number");
    *number = reach_of_mind(view).thought->random();
  });
}

mobtick_status mobtick_entity_recall(mobtick_sim sim, mobtick_entity mob, mobtick_key key,
                                     mobtick_value* value, mobtick_bool* is_set) {
  return query(sim, [&](const Simulation& simulation) {
    const Entity entity = find_entity(simulation, mob);
    const std::optional<Mob> found = entity.as_mob();
    if (!found) reject<InputError>("the {} is not a mob, or is frozen", name_of(entity.type()));
    std::visit(
        [&](const auto& typed) {
          report_memory(found->recall(typed), found->remembers(typed), value, is_set);
        },
        key_list().at(key));
  });
}
