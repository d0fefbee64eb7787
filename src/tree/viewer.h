#pragma once

#include <functional>
#include <set>
#include <span>
#include <vector>

#include <tsl/robin_map.h>

#include "tree/chunk_tree.h"

namespace mobtick {

/// The chunks that one viewer has open: its own and that one's ancestors, which are its trunk, and on each
/// level those round the trunk.
///
/// A chunk is filed under where it was from the trunk when its level was made, and each level keeps the sum
/// of its shifts since. So a shift is one addition, however many chunks change their viewer-centric positions
/// by it.
class Viewer {
 public:
  /// With only its trunk. `radii` is as in TreeDef; it and the tree must outlive the viewer.
  Viewer(ChunkTree& tree, std::span<const int> radii, const Path& path);

  const Path& path() const { return path_; }
  ChunkNode& trunk(int level) const { return *levels_[level].centre; }

  /// Along its level. Returns what Path::move_by() does, and throws as that does.
  std::vector<ChunkOffset> move_by(const ChunkOffset& offset);
  /// Keeps every level down to the finest chunk that holds both paths, as it is. The finer ones fade, and a
  /// new trunk is built from there. Growing and shrinking are the shortest of such moves.
  void teleport(const Path& path);
  /// Lets all of its chunks fade. Nothing else may be called afterwards.
  void leave() { drop_levels_from(0); }

  /// Lets go of the chunks that are two or more past their level's radius, and opens up to `budget` of those
  /// within it: on the finest level first, and there the nearest first. Returns how many it opened.
  /// Two or more levels above the last that has a radius, it keeps only the trunk.
  int explore(int budget);

  /// The viewer-centric positions of a level's chunks, nearest first. Far ones may be left out before an
  /// explore().
  std::vector<BlockPos> chunks(int level) const;
  /// Null if it does not have that one open.
  ChunkNode* find(int level, const BlockPos& position) const;
  /// Opens a chunk whatever the budget, to make a viewer as it once was.
  void reopen(int level, const BlockPos& position);

 private:
  struct OffsetHash {
    std::size_t operator()(const ChunkOffset& offset) const { return mix(mix(offset.x, offset.y), offset.z); }
  };
  struct Level {
    Hold centre;
    CellRange room;  // The positions that are inside the root, as far as any radius goes.
    ChunkOffset shifted;
    tsl::robin_map<ChunkOffset, Hold, OffsetHash> others;
    bool may_have_far = false;

    ChunkOffset key_of(const BlockPos& position) const;
    /// Empty if it is too far off for any viewer.
    std::optional<BlockPos> position_of(const ChunkOffset& key) const;
  };

  int radius_of(int level) const;
  void shift(int level, const ChunkOffset& by);
  void drop_levels_from(int level);
  void unsettle(int level);
  void unsettle_radii();
  void let_far_go(int level);
  bool open_near(int level, int& budget);
  NodeRef reach(int level, const BlockPos& position, int& budget);

  ChunkTree* tree_;
  std::span<const int> radii_;
  Path path_;
  std::vector<Level> levels_;
  std::set<int, std::greater<>> unsettled_;  // The levels that explore() may have work on.
};

/// Throws InputError if its radii or budget are past the limits.
void validate(const TreeDef& def);

}  // namespace mobtick
