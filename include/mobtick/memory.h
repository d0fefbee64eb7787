// Typed memory: what a mob has in mind, and the only way in which the parts of a mind talk to each other.
//
// What outlives a reload, such as health or who tamed it, is a property of the entity and not a memory.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "mobtick/geometry.h"
#include "mobtick/handle.h"

#pragma GCC visibility push(default)
namespace mobtick {

class Simulation;

using MemoryValue = std::variant<bool, std::int64_t, double, Vec3, Handle>;

template <class Value>
concept Memorable = std::same_as<Value, bool> || std::same_as<Value, std::int64_t> ||
                    std::same_as<Value, double> || std::same_as<Value, Vec3> || std::same_as<Value, Handle>;

/// Works out a key's default for one mob.
using ComputedDefault = std::function<MemoryValue(const Simulation&, Handle)>;

/// The stamp of the keys that every bestiary has, which need no check.
inline constexpr std::uint64_t kCoreStamp = 0;

/// A Bestiary makes these. Every mob's store has the same layout, so a read is one load. Using a key in a
/// simulation whose bestiary lacks it, or has it in another place, throws InputError.
template <Memorable Value>
struct MemoryKey {
  std::uint64_t bit = 0;              ///< In the mask of keys that are set.
  std::size_t offset = 0;             ///< In a mob's store.
  std::uint64_t stamp = ~kCoreStamp;  ///< Of its id, type and place.

  /// The key that is laid out after this one.
  template <Memorable Next>
  constexpr MemoryKey<Next> then() const {
    return {bit << 1, offset + sizeof(Value), stamp};
  }
};

/// The keys that every kind of mob shares. Each one's id is "minecraft:" and its name here in snake case.
namespace keys {

// From behaviours, for the navigator and the controllers.
inline constexpr MemoryKey<bool> kKeepAfloat{1, sizeof(std::uint64_t), kCoreStamp};
inline constexpr auto kMoveCasual = kKeepAfloat.then<bool>();   ///< Not worth a long search.
inline constexpr auto kMoveDirect = kMoveCasual.then<bool>();   ///< In a straight line, with no search.
inline constexpr auto kMoveSpeed = kMoveDirect.then<double>();  ///< Multiplies its speed. By default 1.
inline constexpr auto kMoveTarget = kMoveSpeed.then<Vec3>();    ///< Erased on arriving or giving up.
// From the navigator, for the controllers: the leg of the route that the mob is on.
inline constexpr auto kMoveDirectionEnd = kMoveTarget.then<Vec3>();
inline constexpr auto kMoveDirectionStart = kMoveDirectionEnd.then<Vec3>();
/// Who is at the move target. Many mobs that are after one entity share their searches.
inline constexpr auto kMoveQuarry = kMoveDirectionStart.then<Handle>();
inline constexpr auto kLookTarget = kMoveQuarry.then<Vec3>();

inline constexpr auto kAttackTarget = kLookTarget.then<Handle>();
inline constexpr auto kNextAttack = kAttackTarget.then<std::int64_t>();  ///< A tick.
inline constexpr auto kFuse = kNextAttack.then<std::int64_t>();          ///< Ticks of swelling so far.
inline constexpr auto kBusyUntil = kFuse.then<std::int64_t>();  ///< For whichever behaviour claims moving.
inline constexpr auto kMate = kBusyUntil.then<Handle>();

// From sensors.
inline constexpr auto kNearestPlayer = kMate.then<Handle>();
inline constexpr auto kNearestFeedingPlayer = kNearestPlayer.then<Handle>();  ///< Who holds its food.
inline constexpr auto kNearestPrey = kNearestFeedingPlayer.then<Handle>();
inline constexpr auto kNearestThreat = kNearestPrey.then<Handle>();

// From the engine, for 100 ticks after a mob is hurt.
inline constexpr auto kHurtAt = kNearestThreat.then<std::int64_t>();  ///< A tick.
inline constexpr auto kHurtBy = kHurtAt.then<Handle>();

// Copies of properties, which only the engine writes. Each is set only while it holds.
inline constexpr auto kBaby = kHurtBy.then<bool>();
inline constexpr auto kInLove = kBaby.then<bool>();
inline constexpr auto kSitting = kInLove.then<bool>();
inline constexpr auto kTamer = kSitting.then<Handle>();
inline constexpr auto kParent = kTamer.then<Handle>();

}  // namespace keys

/// What all the stores of one bestiary have in common. The arrays are by the number of a key's bit.
struct MemoryLayout {
  static constexpr std::size_t kMostKeys = 64;  // The bits of a mask.

  /// A store with nothing set: the mask, then every key's default.
  std::vector<std::byte> blank = std::vector<std::byte>(sizeof(std::uint64_t));
  std::array<std::uint64_t, kMostKeys> stamps{};
  std::array<std::shared_ptr<const ComputedDefault>, kMostKeys> computed;
};

/// A view of one mob's store.
class Memory {
 public:
  Memory(std::byte* store, const MemoryLayout* layout, const Simulation* simulation, const Handle* owner)
      : store_(store), layout_(layout), simulation_(simulation), owner_(owner) {}

  /// The bits of all keys that are set.
  std::uint64_t mask() const { return load<std::uint64_t>(store_); }

  template <class Value>
  bool has(const MemoryKey<Value>& key) const {
    require_known(key);
    return (mask() & key.bit) != 0;
  }
  /// The key's default if it is not set.
  template <class Value>
  Value get(const MemoryKey<Value>& key) const {
    if (key.stamp != kCoreStamp && !has(key)) {
      if (const auto& computed = layout_->computed[number_of(key.bit)])
        return std::get<Value>((*computed)(*simulation_, *owner_));
    }
    return load<Value>(store_ + key.offset);
  }
  template <class Value>
  void set(const MemoryKey<Value>& key, const std::type_identity_t<Value>& value) {
    require_known(key);
    save(store_, mask() | key.bit);
    save(store_ + key.offset, value);
  }
  template <class Value>
  void erase(const MemoryKey<Value>& key) {
    if (!has(key)) return;
    save(store_, mask() & ~key.bit);
    save(store_ + key.offset, load<Value>(layout_->blank.data() + key.offset));
  }

 private:
  static std::size_t number_of(std::uint64_t bit) { return std::countr_zero(bit) % MemoryLayout::kMostKeys; }
  template <class Value>
  void require_known(const MemoryKey<Value>& key) const {
    if (key.stamp != kCoreStamp && key.stamp != layout_->stamps[number_of(key.bit)]) refuse_unknown_key();
  }
  [[noreturn]] static void refuse_unknown_key();

  template <class Value>
  static Value load(const std::byte* from) {
    Value value;
    std::memcpy(&value, from, sizeof value);
    return value;
  }
  template <class Value>
  static void save(std::byte* to, const Value& value) {
    std::memcpy(to, &value, sizeof value);
  }

  std::byte* store_;
  const MemoryLayout* layout_;
  const Simulation* simulation_;
  const Handle* owner_;
};

}  // namespace mobtick
#pragma GCC visibility pop
