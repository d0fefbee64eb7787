#include "scenario/roster.h"

#include <bit>
#include <limits>
#include <utility>

#include "core/random.h"

namespace mobtick {
namespace {

/// Mixed, because the table takes a key's low bits as its hash. No two handles share a key.
std::uint64_t key_of(Handle handle) { return mix(std::bit_cast<std::uint64_t>(handle)); }

/// Also drops the stale handles, so that they are looked up only once.
std::vector<Entity> survivors(std::vector<Handle>& handles, const Simulation& simulation) {
  std::vector<Entity> found;
  found.reserve(handles.size());
  for (const Handle handle : handles) {
    if (const std::optional<Entity> entity = simulation.find(handle)) {
      handles[found.size()] = handle;
      found.push_back(*entity);
    }
  }
  handles.resize(found.size());
  return found;
}

}  // namespace

void Roster::add(const std::string& name, Handle entity, const Simulation& simulation) {
  const std::optional<Entity> found = simulation.find(entity);
  enter(name, entity, found ? found->uuid() : Uuid{});
}

void Roster::enter(const std::string& name, Handle entity, const Uuid& uuid) {
  auto& [kept_name, handles] = *by_name_.try_emplace(name).first;
  handles.push_back(entity);
  all_.push_back(entity);
  history_.emplace_back(entity, uuid);
  names_.emplace(key_of(entity), &kept_name);
}

void Roster::await(const std::map<Uuid, SavedEntity>& saved) {
  for (const auto& [uuid, entity] : saved) saved_.emplace_hint(saved_.end(), uuid, entity.name);
}

void Roster::name_output(const TreeCell& machine, const std::string& name, std::int64_t tick) {
  std::map<std::int64_t, std::string>& names = outputs_[machine];
  if (names.empty() || names.rbegin()->second != name) names[tick] = name;
}

void Roster::name_newcomers(const Simulation& simulation) {
  if (!outputs_.empty()) {
    for (const Simulation* space : simulation.spaces()) name_dispensed(*space, simulation);
  }
  follow(simulation.events().reloaded);
  followed_ = 0;
  forget_the_gone(simulation.events());
}

/// In batches, so that each entity costs the same however long the run is.
void Roster::forget_the_gone(const Events& events) {
  if (gone_.size() > (history_.size() + by_name_.size()) / 2) {
    for (const Handle entity : std::exchange(gone_, {})) names_.erase(key_of(entity));
    const auto is_forgotten = [this](Handle entity) { return name_of(entity) == nullptr; };
    std::erase_if(history_, [&](const auto& entry) { return is_forgotten(entry.first); });
    std::erase_if(all_, is_forgotten);
    for (auto& [name, handles] : by_name_) std::erase_if(handles, is_forgotten);
  }
  if (names_.empty()) return;
  for (const Removal& removal : events.removals) {
    const Handle entity = removal.entity.handle;
    if (removal.cause != RemovalCause::Unloaded && name_of(entity) != nullptr) gone_.push_back(entity);
  }
  for (const Reloaded& back : events.reloaded) {
    if (name_of(back.before) != nullptr) gone_.push_back(back.before);
  }
}

void Roster::name_dispensed(const Simulation& space, const Simulation& simulation) {
  for (const auto& [pos, entity] : space.events().dispensed) {
    const auto machine = outputs_.find(tree_cell(space.anchor(), pos));
    if (machine == outputs_.end()) continue;
    const auto later = machine->second.lower_bound(simulation.ticks());
    if (later != machine->second.begin()) add(std::prev(later)->second, entity.handle, simulation);
  }
}

void Roster::follow(std::span<const Reloaded> reloaded) {
  for (; followed_ < reloaded.size(); ++followed_) {
    const auto& [before, entity, uuid] = reloaded[followed_];
    if (name_of(entity.handle) != nullptr) continue;
    if (const std::string* name = name_of(before)) {
      enter(*name, entity.handle, uuid);
    } else if (const auto saved = saved_.find(uuid); saved != saved_.end()) {
      enter(saved->second, entity.handle, uuid);
    }
  }
}

EntityNames Roster::names_by_uuid() const {
  EntityNames names = saved_;
  for (const auto& [handle, uuid] : history_) {
    if (uuid != Uuid{}) names.try_emplace(uuid, *name_of(handle));
  }
  return names;
}

void Roster::transfer(Archive& archive) {
  archive(saved_, outputs_);
  const std::size_t count = archive.length(history_.size());
  for (std::size_t index = 0; index < count; ++index) {
    const auto [handle, uuid] = archive.pass(archive.reading() ? std::pair<Handle, Uuid>() : history_[index]);
    const std::string_view name = archive.text(archive.reading() ? std::string_view() : *name_of(handle));
    if (archive.reading()) enter(std::string(name), handle, uuid);
  }
}

const std::string* Roster::name_of(Handle entity) const {
  const auto found = names_.find(key_of(entity));
  return found == names_.end() ? nullptr : found->second;
}

std::vector<Entity> Roster::all(const Simulation& simulation) { return survivors(all_, simulation); }

std::vector<Entity> Roster::named(const std::string& name, const Simulation& simulation) {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? std::vector<Entity>() : survivors(found->second, simulation);
}

std::optional<Entity> Roster::nearest(const std::string& name, const Simulation& space, const Vec3& pos,
                                      Handle except, const Simulation& simulation) {
  constexpr std::size_t kFew = 32;
  constexpr double kWidestLook = 64;
  const auto nearest_of = [&](const std::vector<Entity>& entities, double range) {
    std::optional<Entity> best;
    std::pair least(range * range, INT32_MAX);  // Of two as near, the lower id.
    for (const Entity& entity : entities) {
      if (&entity.space() != &space) continue;
      const std::pair rank((entity.pos() - pos).length_squared(), entity.id());
      const std::string* own_name = name_of(entity.handle());
      if (rank > least || entity.handle() == except || own_name == nullptr || *own_name != name) continue;
      if (const std::optional<Living> living = entity.as_living(); living && !living->alive()) continue;
      best = entity;
      least = rank;
    }
    return best;
  };
  const std::size_t bearers = by_name_.contains(name) ? by_name_.at(name).size() : 0;
  // Among many, one is usually close by.
  const bool far_out =
      std::max({std::abs(pos.x), std::abs(pos.y), std::abs(pos.z)}) + kWidestLook + 1 > limits::kCoordinate;
  for (double range = 2; range <= kWidestLook && bearers > kFew && !far_out; range *= 2) {
    const Box around = Box{pos, pos}.grown({range + 1, range + 1, range + 1});
    if (std::optional<Entity> found = nearest_of(space.entities_in(around), range)) return found;
  }
  return nearest_of(named(name, simulation), std::numeric_limits<double>::infinity());
}

}  // namespace mobtick
