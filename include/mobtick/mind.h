// The parts that minds are made of, and the bestiary that puts them together into kinds of mob.
//
// One part serves every mob of its kind, on all threads at once. So it holds only settings, and what it must
// remember goes into the mob's memory. If one throws, that mob's thought ends there, its behaviours are
// dropped without a call to stop(), and Events::refusals says why.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/entity.h"
#include "mobtick/fwd.h"
#include "mobtick/memory.h"

#pragma GCC visibility push(default)
namespace mobtick {

/// One mob's turn to think. It sees the world as it was at the start of the tick, but no other mob's mind.
class Thought {
 public:
  Memory memory;
  const std::int64_t tick;

  /// For queries only.
  const Simulation& simulation() const;
  Handle self() const;
  /// In [0, 1), from the mob's own stream.
  double random();
  /// Carried out once all have moved, in tick order, unless the mob has died by then.
  void then(Command command);

 protected:
  Thought(Memory store, std::int64_t now) : memory(store), tick(now) {}
};

/// Looks at the world and writes what it finds into memory.
class Sensor {
 public:
  virtual ~Sensor() = default;
  virtual void sense(Thought& thought) const = 0;
};

/// What a behaviour takes control of while it runs.
enum Claim : std::uint8_t { kClaimMove = 1, kClaimLook = 2, kClaimJump = 4, kClaimTarget = 8 };

enum class Ending : std::uint8_t { Finished, Interrupted };

/// Decides what the mob wants, and writes that into memory.
class Behaviour {
 public:
  virtual ~Behaviour() = default;
  /// Claims joined with |, unless a kind's definition gives others.
  virtual std::uint8_t claims() const { return 0; }
  /// The evaluator. It must not change memory, since a lesser behaviour may still be running.
  virtual bool should_start(Thought& /*thought*/) const { return true; }
  /// Returns false if there turns out to be nothing to do.
  virtual bool start(Thought& /*thought*/) const { return true; }
  /// The executor, from the tick of the start on. Returns whether to go on.
  virtual bool run(Thought& thought) const = 0;
  virtual void stop(Thought& /*thought*/, Ending /*ending*/) const {}
};

/// The keys of a part's table in a kind's definition. Each call throws InputError, with the line, if the
/// value is wrong; a key that no call has asked for is an error too.
class Settings {
 public:
  explicit Settings(PartTable& table) : table_(table) {}

  double number(std::string_view name, double fallback, double least, double most);
  int whole(std::string_view name, int fallback, int least, int most);
  bool flag(std::string_view name, bool fallback = false);
  /// A list of types and #tags, which must be given.
  std::vector<EntityType> entity_types(std::string_view name);
  /// The memory key whose id is given; without a fallback, it must be.
  template <class Value>
  MemoryKey<Value> key(std::string_view name, std::optional<MemoryKey<Value>> fallback = {});

 private:
  PartTable& table_;
};

// The templates here leave their constraint to MemoryKey, since gcc and clang would name them differently.

/// Memory keys, parts and kinds. It starts with the built-in ones, and is cheap to copy. Every call that adds
/// to it throws InputError, and changes nothing, if the name is malformed or taken.
class Bestiary {
 public:
  Bestiary();

  /// `id` is "namespace:name", in lower case. The namespace "minecraft" is reserved. There can be 64 keys in
  /// all.
  template <class Value>
  MemoryKey<Value> add_key(const std::string& id, const Value& fallback = {});
  /// With a default that is worked out whenever it is read.
  template <class Value>
  MemoryKey<Value> add_computed_key(const std::string& id,
                                    std::function<Value(const Simulation&, Handle)> fallback);
  /// Throws InputError if there is no such key, or it holds another type.
  template <class Value>
  MemoryKey<Value> key(std::string_view id) const;

  /// `name` is what a definition gives as `use`.
  void add_sensor(const std::string& name, std::function<std::unique_ptr<Sensor>(Settings&)> make);
  void add_behaviour(const std::string& name, std::function<std::unique_ptr<Behaviour>(Settings&)> make);

  /// Adds the [[key]] and [[kind]] tables of a TOML text; see docs/mobs.md. `file` names it in errors. A kind
  /// that is named after an entity type replaces that type's built-in one.
  void define(std::string_view toml, const std::string& file);

  /// The body of a kind or of an entity type. Throws InputError, with the nearest name, if there is neither.
  EntityType type_of(std::string_view kind) const;

  const BestiaryData& data() const { return *data_; }
  /// Takes the data for itself first, if a copy shares it.
  BestiaryData& data_to_change();

 private:
  std::shared_ptr<const BestiaryData> data_;
};

}  // namespace mobtick
#pragma GCC visibility pop
