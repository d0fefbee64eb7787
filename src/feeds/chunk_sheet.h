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

  /// A chunk above an ordinary world sums up 256 of that world's, which can take more than a whole send and
  /// cannot be split. So sends take turns at reading one that is new, one that has changed, and none.
  enum class Summary : std::uint8_t { None, New, Changed };

  static ChunkBudget of_send(std::int64_t number) {
    constexpr std::array kTurns{Summary::New, Summary::Changed, Summary::New, Summary::None};
    return {.summary = kTurns[number % kTurns.size()]};
  }

  int spent = 0;
  Summary summary = Summary::None;  ///< What it may still read.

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

  /// Of any space.
  void note_changes(const SimState& space, std::span<const BlockChange> changes);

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

  /// Sends a chunk, or takes one step towards being able to. False if that must wait.
  bool work_towards(ChunkWatcher& watcher, ChunkPos pos);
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
  void note_change(ChunkPos pos);
  /// If so, it must then be read.
  bool claim_reading(ChunkPos pos, ChunkBudget::Summary reason);
  ColumnDigest read(ChunkPos pos, const ColumnDigest& known);
  /// False if that must wait.
  bool update_blocks(ChunkPos pos, Column& column);
  void tell_blocks(ChunkPos pos, const Column& column, const ColumnDigest& before);
  void note_light_change(ChunkPos pos);
  ChunkLight update_light(ChunkPos pos, Column& column);
  void charge_for_copy(std::size_t bytes);

  ChunkWorkshop& workshop_;
  SpaceId space_id_;
  Path anchor_;
  int lift_;
  bool sums_up_;  // An ordinary world, from a level above it.
  const World* world_ = nullptr;
  std::map<ChunkPos, Column> columns_;
  std::deque<ChunkPos> blocks_due_;
  std::deque<ChunkPos> light_due_;
  std::vector<ChunkPos> lap_;  // What the patrol has yet to look at.
  int sends_to_lap_;
};

}  // namespace mobtick::feeds
