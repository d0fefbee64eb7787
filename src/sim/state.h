#pragma once

#include <memory>
#include <vector>

#include "core/long_addition.h"
#include "mind/minds.h"
#include "mobtick/simulation.h"
#include "player/players.h"
#include "projectiles/explosion.h"
#include "projectiles/loose_blocks.h"
#include "sim/block_updates.h"
#include "sim/costs.h"
#include "sim/families.h"
#include "sim/keeper.h"
#include "sim/mob_motion.h"
#include "sim/stage.h"
#include "sim/unloading.h"
#include "sim/wildlife.h"
#include "tree/atlas.h"

namespace mobtick {

inline Vec3 corner_of(const BlockPos& chunk) { return cells_of_section(chunk).min.corner(); }

/// For a position that rounding may have put on the far face.
inline Vec3 within_chunk(const Vec3& pos) {
  constexpr double kJustInside = 16 - 0x1p-49;
  return {std::clamp(pos.x, 0.0, kJustInside), std::clamp(pos.y, 0.0, kJustInside),
          std::clamp(pos.z, 0.0, kJustInside)};
}

/// The position that is `inside` a chunk. Rounding never takes it into the next one.
inline Vec3 pos_in(const BlockPos& chunk, const Vec3& inside) {
  const Vec3 corner = corner_of(chunk);
  Vec3 pos = corner + inside;
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
    pos[axis] = std::min(pos[axis], std::nextafter(corner[axis] + 16, corner[axis]));
  return pos;
}

/// One space: a stretch of one level, with its blocks and entities. Only Realm knows that there are others.
struct SimState {
  SimState(Realm& shared, SpaceId number, WorldPtr blocks, NodeRef anchor_node);

  Realm& realm;
  SpaceId id;
  const SimulationDef& def;
  Workers& workers;
  Profiler& profiler;
  Simulation face{*this};  ///< For hooks, minds and hosts to look at.

  Atlas atlas;
  WorldPtr world;
  std::int64_t ticks = 0;
  Events gathering;  ///< Of the tick that is running or will run next.
  Events finished;
  std::size_t changes_spread = 0;  ///< Of those that are gathering, to other levels.
  bool resumed_with_news = false;  ///< A snapshot keeps no events, but they keep a space for a tick.
  /// Of this level, near enough for their entities to meet.
  std::vector<SimState*> younger_neighbours;
  Keeper keeper{*this};

  Entities entities;
  ItemSystem items{entities, workers};
  Crowd crowd{entities.mobs, def.crowd};
  Minds minds{*world, entities, workers, def.bestiary.data(), crowd};
  Families families{*this};
  Wildlife wildlife{*this};
  Hazards hazards{entities, workers};
  MobMotion mob_motion{
      entities, workers, hazards, minds, crowd, profiler, def.game_rules.max_entity_cramming};
  Players players{entities, workers, def.advancements};
  Projectiles projectiles{entities, workers};
  Orbs orbs{entities, workers};
  LooseBlocks loose_blocks{entities};
  Explosions explosions{projectiles, orbs};
  BlockUpdates block_updates{*world, minds.router()};
  Unloading unloading{*this};

  Stage stage{*this};
  Arena arena{*world, entities, items, def, gathering, stage, ticks, Random(def.seed, ~std::uint64_t{0})};

  const Path& anchor() const { return world->recipe().anchor; }
  bool is_ordinary() const { return !world->is_window(); }
  /// Whether events that only this space can report are waiting for the end of a tick.
  bool has_news() const {
    return resumed_with_news || !gathering.sounds.empty() || !gathering.explosions.empty() ||
           !gathering.lightning.empty();
  }
  /// The one that holds a position, from the anchor. For the few ticks that an entity can be outside the
  /// root, it is the nearest inside.
  BlockPos chunk_at(const Vec3& pos) const { return coarser(world->bounds().nearest_to(cell_of(pos)), 4); }
  BlockPos chunk_of(Place place) const { return chunk_at(entities.body(place).pos); }
  Path path_of(Place place) const { return moved(anchor(), chunk_of(place)); }
  Vec3 pos_in_chunk(Place place) const {
    return within_chunk(entities.body(place).pos - corner_of(chunk_of(place)));
  }
  /// Gives it random streams that no other space, or earlier run, has had.
  void reseed(std::uint64_t stream) {
    arena.random = Random(mix(def.seed, stream), 0);
    wildlife.reseed(Random(mix(def.seed, stream), 1));
  }

  Environment environment() const { return {*world, def.rules, !def.checks.no_shortcuts}; }
  Scene scene() { return {face, *world, entities, minds.sightings(), crowd, def, ticks}; }
  Entity view(Place place) const { return {*this, static_cast<std::uint8_t>(place.kind), place.row}; }
  /// For views, which only read it.
  Creature creature(Place place) const { return arena.entities.creature(place); }

  /// Null unless it is living or inert.
  Properties* properties(Place place) const {
    if (!place.is_living() && place.kind != Kind::Inert) return nullptr;
    return &static_cast<KeptTable&>(arena.entities.table(place.kind)).properties[place.row];
  }
  /// Use this and not the body's: a sleeping item's is not kept up to date.
  Vec3 velocity(Place place) const {
    return place.kind == Kind::Item ? items.velocity(place.row, ticks) : entities.body(place).velocity;
  }
  Pose pose(Place place) const {
    return place.kind == Kind::Player ? entities.players.properties[place.row].pose : Pose::Standing;
  }

  template <class Visit>
  void for_each_place(Visit visit) const {
    for (const Table* table : entities.tables()) {
      for (Row row = 0; row < table->size(); ++row) visit(Place{row, table->kind()});
    }
  }
};

}  // namespace mobtick
