// All that a page needs to show more than an ordinary world's own level. viewer/src/data/tree.ts reads this.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "replay/path_table.h"
#include "replay/track.h"
#include "replay/tree_scenery.h"
#include "scenario/scenario.h"

namespace mobtick::replay {

/// It picks the *viewpoints*, which are the entities round which the tree can be drawn, and notes the chunks
/// that they pass through. A run that keeps to an ordinary world costs it nothing.
class TreeLog {
 public:
  /// The simulation must outlive it.
  TreeLog(const Scenario& scenario, const Simulation& simulation, const Bounds& bounds, TickSpan run);
  TreeLog(const TreeLog&) = delete;
  TreeLog& operator=(const TreeLog&) = delete;

  /// After every step, and before that tick's frames.
  void add_tick(std::int64_t tick);
  /// Sets the subjects' spaces, and follows the viewpoints among them.
  void add_frame(std::int64_t tick, std::span<Subject> subjects);

  /// Null if nothing has been away from an ordinary world's level. Adds a sentence to `notices` for each
  /// thing left out.
  nlohmann::json to_json(std::vector<std::string>& notices) const;

 private:
  struct Space {
    Path anchor;
    std::optional<PathNumber> number;  ///< Of the anchor.
  };
  struct Viewpoint {
    bool is_named = false;
    bool is_player = false;
    bool has_travelled = false;
    bool is_surrounded = false;
    std::int64_t last_tick = 0;
    std::optional<std::pair<PathNumber, BlockPos>> place;  ///< An anchor, and the chunk's offset from it.
    std::optional<PathNumber> chunk;
    Stream stays;  ///< Of each: its first tick, and the chunk.
  };

  void number_spaces();
  std::set<PathNumber> changed_chunks();
  void add_changed_chunks(const Simulation& space, std::set<PathNumber>& chunks);
  Viewpoint* viewpoint_of(const Subject& subject);
  void follow(Viewpoint& viewpoint, const Entity& entity, std::int64_t tick);

  const Simulation& simulation_;
  std::size_t most_viewpoints_;
  std::set<std::string> travellers_;  ///< The names that the scenario will send to another level.
  PathTable paths_;
  TreeScenery scenery_;

  const Simulation* home_ = nullptr;
  std::map<const Simulation*, Space> spaces_;  ///< Empty until the tree is first needed.
  std::map<std::int32_t, Viewpoint> viewpoints_;
  bool has_left_ordinary_ = false;
  bool has_passed_over_viewpoint_ = false;
};

}  // namespace mobtick::replay
