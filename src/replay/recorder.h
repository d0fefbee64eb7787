#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <tsl/robin_set.h>

#include "replay/bounds.h"
#include "replay/mind_log.h"
#include "replay/scenery.h"
#include "replay/tick_plot.h"
#include "replay/track.h"
#include "replay/tree_log.h"
#include "scenario/runner.h"

namespace mobtick::replay {

/// Watches a run from where it is to the scenario's `ticks`, which must be set, and changes nothing in it.
/// The scenario and the runner must outlive this.
class Recorder {
 public:
  Recorder(const Scenario& scenario, Runner& runner, const Bounds& bounds = {});

  /// Call it after every step, with the time that the step took.
  void record_tick(std::chrono::duration<double, std::milli> took);

  /// All that a page shows, as viewer/src/data/format.ts describes it.
  nlohmann::json to_json() const;

 private:
  /// The leads or the crowd.
  struct Group {
    Allowance allowance;
    Track track;
    MindLog minds;
    Interest interest;
  };

  void record_entities(std::int64_t tick);
  std::vector<Subject> choose_leads();
  std::vector<Subject> choose_crowd();
  void add_frame(Group& group, std::int64_t tick, std::vector<Subject> subjects);
  std::vector<std::string> sampling_notices() const;

  const Scenario& scenario_;
  Runner& runner_;
  Bounds bounds_;
  TickSpan run_;
  WorldPtr start_;  ///< An ordinary world as it was at first. Null for a fractal.

  Catalogue catalogue_;
  Group leads_;
  Group crowd_;
  Scenery scenery_;
  TreeLog tree_;
  TickPlot tick_plot_;

  tsl::robin_set<std::int32_t> lead_ids_;
  std::size_t largest_crowd_ = 0;
  bool has_named_crowd_ = false;
};

}  // namespace mobtick::replay
