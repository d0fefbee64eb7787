// One client's side of the chunk feed: which chunks it should have and has, and how fast it takes them.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "feeds/onlooker.h"
#include "world/chunk.h"

namespace mobtick::feeds {

/// The chunks round a player, as the game has them: a rounded square that reaches one past the view distance,
/// because a client draws a chunk only when it has its neighbours.
struct ChunkView {
  static constexpr int kLeastDistance = 2;
  static constexpr int kMostDistance = 32;

  ChunkPos centre;
  int distance = 0;

  /// With `slack`, whether it would from a centre so many chunks nearer on each axis.
  bool covers(ChunkPos pos, int slack = 0) const;
  /// From the centre, nearest first.
  const std::vector<ChunkPos>& offsets() const;
  bool operator==(const ChunkView&) const = default;
};

/// Sends chunks no faster than the client asks for them.
class ChunkBatches {
 public:
  void begin_round();
  bool has_room() const { return allowance_ >= 1 && unanswered_ < most_unanswered_; }
  void add(protocol::Frames& out, std::string_view chunk);
  void end_round(protocol::Frames& out);
  void acknowledge(float chunks_per_tick);

 private:
  float rate_ = 9;  // In chunks a round.
  float allowance_ = 0;
  int in_batch_ = 0;
  int unanswered_ = 0;
  int most_unanswered_ = 1;
};

class ChunkSheet;

struct ChunkWatcher {
  /// A chunk stays until it is so much further than the view, so that pacing over a border sends nothing.
  static constexpr int kSlack = 1;

  enum class Copy : std::uint8_t { Current, Outdated };

  Onlooker* onlooker = nullptr;
  std::uint64_t world = 0;
  ChunkSheet* sheet = nullptr;
  std::optional<ChunkView> view;
  std::map<ChunkPos, Copy> held;
  std::size_t offsets_done = 0;  ///< So many of the view's nearest chunks are held and current.
  ChunkBatches batches;

  /// The nearest that it lacks, or holds an outdated copy of.
  std::optional<ChunkPos> next_wanted();
  /// It will be sent again whole.
  void outdate(ChunkPos pos);
};

}  // namespace mobtick::feeds
