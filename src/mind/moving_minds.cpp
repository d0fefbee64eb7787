// What becomes of a mind when its mob goes to another space, or into a snapshot.
#include "mind/minds.h"

namespace mobtick {
namespace {

bool holds_position(const AnyKey& key) { return std::holds_alternative<Vec3>(key.fallback); }

/// A behaviour may have stored any number, so these go as bits.
void transfer_memory(Archive& archive, MemoryValue& value) {
  std::visit(
      [&]<class Value>(Value& held) {
        if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, Vec3>) {
          held =
              std::bit_cast<Value>(archive.fixed(std::bit_cast<std::array<std::byte, sizeof(Value)>>(held)));
        } else {
          archive(held);
        }
      },
      value);
}

void transfer_store(Archive& archive, const KeyRegistry& keys, Memory memory) {
  const std::size_t count = archive.length(std::popcount(memory.mask()));
  std::uint64_t unwritten = memory.mask();
  for (std::size_t done = 0; done < count; ++done, unwritten &= unwritten - 1) {
    const AnyKey* key = archive.reading() ? nullptr : &keys.all()[std::countr_zero(unwritten)];
    const std::string_view id = archive.text(key != nullptr ? std::string_view(key->id) : "");
    if (key == nullptr) {
      const auto same = std::ranges::find(keys.all(), id, &AnyKey::id);
      key = same != keys.all().end() ? &*same : &keys.find(id);
    }
    Archive::require(archive.pass(key->fallback.index()) == key->fallback.index(),
                     "a memory key has another type");
    MemoryValue value = archive.reading() ? key->fallback : key->get(memory);
    transfer_memory(archive, value);
    if (archive.reading()) key->set(memory, value);
  }
}

}  // namespace

void Minds::forget_places(const Scene& scene, Row row) {
  halt(scene, row);
  const Memory memory = open(scene, row);
  for (const AnyKey& key : keys_.all()) {
    if (holds_position(key)) key.set(memory, std::nullopt);
  }
  const Route own = router_.route(row);
  own.progress = {};
  own.waypoints = {};
  own.searches = {};
}

void Minds::shift_places(const Scene& scene, Row row, const BlockPos& by) {
  const Memory memory = open(scene, row);
  for (const AnyKey& key : keys_.all()) {
    if (holds_position(key) && (memory.mask() & key.bit) != 0)
      key.set(memory, std::get<Vec3>(key.get(memory)) + by.corner());
  }
  router_.route(row).shift(by);
}

void Minds::transfer(Archive& archive, const Simulation& simulation, Row row) {
  Mind& mind = minds_[row];
  archive(mind.thinks, mind.random, mind.state.turn, mind.state.running, mind.ticks_since_thought,
          mind.ticks_since_reflex);
  const std::size_t behaviours = mind.kind != nullptr ? mind.kind->brain.behaviours().size() : 0;
  Archive::require(
      std::uint64_t{mind.state.running} >> behaviours == 0 && (mind.kind != nullptr || !mind.thinks),
      "a mob runs a behaviour that its kind lacks");
  transfer_store(archive, keys_, store_of(simulation, row));
  Controls& controls = controls_[row];
  archive(controls.yaw, controls.forward, controls.strafe, controls.up, controls.speed);
  archive.flags(controls.jump, controls.sneak, controls.sprint, controls.glide);
  router_.route(row).transfer(archive);
}

}  // namespace mobtick
