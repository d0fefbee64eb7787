#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mobtick/advancements.h"
#include "mobtick/commands.h"
#include "mobtick/entity.h"
#include "mobtick/error.h"
#include "mobtick/events.h"
#include "mobtick/executor.h"
#include "mobtick/frame.h"
#include "mobtick/fwd.h"
#include "mobtick/hooks.h"
#include "mobtick/mind.h"
#include "mobtick/profile.h"
#include "mobtick/recording.h"
#include "mobtick/tree.h"
#include "mobtick/world.h"

#pragma GCC visibility push(default)
namespace mobtick {

class Client;

enum class Difficulty : std::uint8_t { Peaceful, Easy, Normal, Hard };

enum class CrowdPush : std::uint8_t {
  Cells,  ///< Once for each of the nine cells round a mob, at a cost that does not grow in a pile.
  Pairs,  ///< The game's: once for each body that it overlaps, one mob at a time.
};

/// Ways to check the engine against itself. None of them changes a result.
struct SelfChecks {
  bool no_shortcuts = false;  ///< Nothing sleeps, and nothing about the blocks is remembered.
  bool shuffle_rows = false;  ///< Scrambles the storage order before every tick.
  bool tiny_tasks = false;    ///< Spreads even the smallest passes over the threads.
};

struct SimulationDef {
  std::uint64_t seed = 0;
  std::int32_t first_entity_id = 1;
  Rules rules = Rules::V26_2;
  Difficulty difficulty = Difficulty::Normal;
  std::int64_t time = 6000;  ///< Of day, in ticks: 6000 is noon and 18000 midnight.
  GameRules game_rules;
  CrowdTiers crowd;
  CrowdPush push = CrowdPush::Cells;
  int threads = 0;               ///< 0 for one per core. Results do not depend on it.
  Executor* executor = nullptr;  ///< The host's, which must outlive the simulation; or the built-in one.
  SelfChecks checks;
  bool profile = false;  ///< Keeps the times that Simulation::profile() reports.
  Bestiary bestiary;
  std::map<EntityType, Hooks> hooks;  ///< Each replaces that type's default_hooks().
  std::vector<Advancement> advancements = default_advancements();
  TreeDef tree;
};

struct BlockHit {
  BlockPos block;
  Vec3 point;
  BlockPos normal;  ///< Out of the face that was hit; zero if the ray began inside the shape.
};

struct EntityHit {
  Entity entity;
  Vec3 point;
};

/// One world and its entities. Only queue() may be called from other threads than the one that steps it.
/// A call that throws InputError has changed nothing.
///
/// Positions are in a *space*: a stretch of one level of the chunk tree, counted from the corner of its
/// anchor. The simulation that a host makes answers for the home space, which never moves. Entities that
/// leave it are in other spaces, each with a read-only Simulation of its own, which finds only its own
/// entities. Hooks and minds are given one of those.
class Simulation {
 public:
  explicit Simulation(const SimulationDef& def = {}, WorldPtr world = generate_world(Terrain::Void));
  /// Resumes bit for bit, with the same handles. Of `def` it takes only what a snapshot lacks: the bestiary,
  /// hooks, advancements and generators, and the choices that change no result.
  explicit Simulation(const Snapshot& snapshot, const SimulationDef& def = {});
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  const SimulationDef& def() const;

  /// Runs one tick.
  void step();
  /// How many ticks have finished, which is also the number of the next.
  std::int64_t ticks() const;
  /// At the start of the next tick, from 0 to 23999.
  std::int64_t time_of_day() const;
  /// The id that the next entity will take.
  std::int32_t next_id() const;
  /// Of the last finished tick; valid until the next step.
  const Events& events() const;
  /// Those that commands have caused since, which the next step's will begin with.
  const Events& events_so_far() const;

  /// These act at once, as the start of the next tick.
  Handle spawn(const Spawn& spawn);
  /// Returns what it adds to Events::refusals, which is nothing if all went as asked.
  std::vector<std::string> apply(const Command& command);
  /// The same, with positions that count from the corner of `chunk`. The command must name no `entity`.
  Handle spawn(const Spawn& spawn, const Path& chunk);
  std::vector<std::string> apply(const Command& command, const Path& chunk);
  /// Acts at the start of the next step. If it fails then, Events::refusals says why.
  void queue(Command command);
  /// From the end of the next tick, tells `client` all that it needs to show this player their own state. It
  /// must stay alive until the player is removed or connected to another, or to null.
  void connect(Handle player, Client* client);

  std::optional<Entity> find(Handle handle) const;
  bool is_logged_off(const Uuid& player) const;
  /// All of them, in tick order: the order in which they joined.
  std::vector<Entity> entities() const;
  /// Those whose boxes overlap `box`, in the game's order: by section, then by when they entered it.
  std::vector<Entity> entities_in(const Box& box) const;
  /// The first entity, other than `ignore`, on the line from `from` to `to`. Blocks do not hide entities.
  std::optional<EntityHit> raycast_entities(const Vec3& from, const Vec3& to, Handle ignore = {}) const;

  /// The most walkers in one cell at the start of the last tick.
  int largest_cell() const;
  /// The walkers that were then in cells with more than `limit`, in tick order. None if `limit` is below 1.
  std::vector<Mob> crammed(int limit) const;

  /// Outside the world's border, and in chunks that a loaded world lacks, every block is a barrier.
  BlockState block_at(const BlockPos& pos) const;
  std::span<const StoredStack> contents_at(const BlockPos& pos) const;
  /// The top of the highest collision shape in a column; empty if it has none or is outside the world.
  std::optional<double> surface_at(int x, int z) const;
  /// The collision shapes that overlap `box`.
  std::vector<Box> shapes_in(const Box& box) const;
  /// The first collision shape on the line from `from` to `to`.
  std::optional<BlockHit> raycast_blocks(const Vec3& from, const Vec3& to) const;

  /// The chunk whose lowest corner is this space's origin.
  const Path& anchor() const;
  /// Whether this is the level of an ordinary world, where positions are the game's.
  bool is_ordinary() const;
  /// Home first, and then by age. They are valid until the next step.
  std::vector<const Simulation*> spaces() const;
  /// Of any chunk of the tree, whether or not anyone has been there.
  ChunkBlocks blocks_of(const Path& chunk) const;
  /// The viewer-centric positions of the chunks that a viewer has open on a level, nearest first: their
  /// offsets from the one that holds it. None for any other entity, or for one on the level of an ordinary
  /// world.
  std::vector<BlockPos> chunks_seen_by(Handle viewer, int level) const;
  /// How many chunks of a level anything holds open, those that are being released included.
  std::int64_t open_chunks(int level) const;

  /// Leaves out queued commands and connected clients.
  Snapshot snapshot() const;
  /// Takes a snapshot, and from now on keeps every command and each tick's hash.
  void start_recording();
  /// Up to the last finished tick. Throws InputError if none was started.
  Recording stop_recording();

  /// Frames are published only while a reader exists, so a simulation that has none pays nothing.
  FrameReader frames();

  /// Of the blocks and of every entity's state, minds included.
  std::uint64_t hash() const;
  /// The number of each type, but for the dead.
  std::map<std::string, std::int64_t> census() const;
  /// The types of entity and machine block that are present but lack their behaviour, sorted.
  std::vector<std::string> not_simulated() const;
  /// Empty without SimulationDef::profile.
  Profile profile() const;

 private:
  friend struct Realm;
  friend struct SimState;
  explicit Simulation(SimState& space);

  std::unique_ptr<Realm> realm_;  // Null in the view of one space.
  SimState* state_ = nullptr;
};

/// Plays a recording again, and returns the first tick whose hash is not the recorded one. `def` is as for
/// resuming.
std::optional<std::int64_t> first_difference(const Recording& recording, const SimulationDef& def = {});

}  // namespace mobtick
#pragma GCC visibility pop
