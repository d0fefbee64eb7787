// The chunks of one space at one lift, as clients have been told them. All who look there share it.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "feeds/chunk_light.h"
#include "feeds/chunk_watcher.h"
#include "sim/state.h"

namespace mobtick::feeds {

/// Counts work rather than time, so that what is sent does not depend on the machine. A unit is about a
/// microsecond.
struct ChunkBudget {
  static constexpr int kOfSend = 8000;

  int spent = 0;

  bool is_under(int percent) const { return spent < kOfSend * percent / 100; }
};

/// What all sheets share.
struct ChunkWorkshop {
  SectionDigests digests;
  ChunkLighter lighter;
  ChunkBudget budget;
};

class ChunkSheet {
 public:
  ChunkSheet(ChunkWorkshop& workshop, const SimState& space, int lift);

  bool shows(const SimState& space) const { return space.id == space_id_ && space.anchor() == anchor_; }
  int lift() const { return lift_; }
  std::size_t size() const { return columns_.size(); }

  void note_changes(std::span<const BlockChange> changes);
  /// The same for those of the tick to come, of which it skips the ones that it has seen.
  void note_changes_so_far(const SimState& space);
  /// A window's blocks may follow those of another space, with no event.
  void note_change_elsewhere() { sends_to_lap_ = 0; }

  /// Null if the space is gone. It is used until end_send(), and the calls between need it.
  void begin_send(const World* world);
  void end_send() { world_ = nullptr; }
  bool has_world() const { return world_ != nullptr; }

  // Each of these does one small piece of work, and returns false if there was none.

  /// Tells the holders of a chunk about its changed blocks.
  bool update_next_blocks();
  bool update_next_light();
  /// Looks for changes that had no event.
  bool patrol_next();
  /// Ahead of their turn, for the chunks in which a player can reach blocks.
  void update_blocks_round(ChunkPos centre);

  /// Sends a chunk, or takes one step towards being able to.
  void work_towards(ChunkWatcher& watcher, ChunkPos pos);
  void let_go(ChunkWatcher& watcher, ChunkPos pos);
  /// Forgets what none of these needs.
  void keep_only(std::span<const ChunkView> views);

 private:
  /// One that is held always has its eight neighbours in the sheet, for its light.
  struct Column {
    ColumnDigest sections;
    std::vector<ChunkWatcher*> holders;
    std::string frame;  ///< Empty if it has yet to be made, or made again.
    std::array<std::array<std::uint64_t, kSectionsLit>, 2> light_hashes{};  ///< Of what the holders have.
    bool blocks_due = false;
    bool light_due = false;
  };

  Column* find(ChunkPos pos);
  ColumnDigest read(ChunkPos pos, const ColumnDigest& known);
  void update_blocks(ChunkPos pos, Column& column);
  void tell_blocks(ChunkPos pos, const Column& column, const ColumnDigest& before);
  void note_light_change(ChunkPos pos);
  ChunkLight update_light(ChunkPos pos, Column& column);
  void charge_for_copy(std::size_t bytes);

  ChunkWorkshop& workshop_;
  SpaceId space_id_;
  Path anchor_;
  int lift_;
  const World* world_ = nullptr;
  std::map<ChunkPos, Column> columns_;
  std::deque<ChunkPos> blocks_due_;
  std::deque<ChunkPos> light_due_;
  std::int64_t tick_seen_ = -1;
  std::size_t changes_seen_ = 0;  // Of that tick's.
  std::vector<ChunkPos> lap_;     // What the patrol has yet to look at.
  int sends_to_lap_;
};

}  // namespace mobtick::feeds
