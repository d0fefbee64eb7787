// Entities over time. viewer/src/data/track.ts reads this.
//
// A frame has a row per entity, by rising id. A row's head is a mask of the fields that differ from its base,
// then the step from the id above unless that is 1. The differences go into each field's own stream. The base
// is the entity's row in the frame before, or else the row above. A key frame has no frame before, so reading
// can start there.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "replay/catalogue.h"
#include "replay/stream.h"

namespace mobtick::replay {

/// An entity that is to be recorded.
struct Subject {
  static constexpr std::int64_t kNowhere = -1;  ///< The space of one whose path there is no room for.

  Entity entity;
  std::int32_t id = 0;
  const std::string* name = nullptr;
  std::int64_t space = 0;  ///< 0 at home, or else the number of its anchor's path plus 1.
};

class Track {
 public:
  /// Positions are rounded to 1 / `steps` of a block.
  explicit Track(double steps) : steps_(steps) {}

  /// `subjects` must be in order of id.
  void add_frame(std::int64_t tick, std::span<const Subject> subjects, Catalogue& catalogue);

  /// The cells of the last frame's entities in the home space, less some that had not left theirs.
  std::span<const BlockPos> arrivals() const { return arrivals_; }

  std::size_t bytes() const;
  std::int64_t frames() const { return frame_count_; }
  /// Whether no frame has an entity.
  bool is_empty() const { return heads_.size() == 0; }
  nlohmann::json to_json() const;

 private:
  /// Those that change most come first, so that most masks take one byte.
  enum Field : std::uint8_t { X, Y, Z, Yaw, Flags, Health, Count, Born, Look, Name, Space, Fields };

  struct Row {
    std::int64_t id = 0;
    std::array<std::int64_t, Fields> fields{};
  };

  void read_rows(std::int64_t tick, std::span<const Subject> subjects, std::span<Row> rows,
                 Catalogue& catalogue) const;
  BlockPos cell_of(const Row& row) const;
  void put_row(const Row& row, const Row& above, const Row& base);
  void start_key_frame();

  double steps_;
  std::int64_t frame_count_ = 0;
  std::int64_t last_tick_ = 0;
  std::vector<Row> before_;
  std::vector<Row> rows_;
  std::vector<BlockPos> arrivals_;

  Stream index_;  ///< Of each frame: for a key frame, where it starts in each stream; its tick; its size.
  Stream heads_;
  std::array<Stream, Fields> fields_;
};

}  // namespace mobtick::replay
