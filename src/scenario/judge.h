#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "scenario/expectation.h"
#include "scenario/falls.h"

namespace mobtick {

/// Holds one run to its scenario's expectations. It only looks, so it changes no result.
class Judge {
 public:
  /// All must outlive it.
  Judge(std::span<const Expectation> expectations, const Simulation& simulation, const World& world,
        Roster& roster);

  /// These go round Simulation::step().
  void before_tick() { falls_.before_tick(simulation_, roster_); }
  void after_tick();

  /// One for each expectation, in order, taking the run to have ended.
  std::vector<Verdict> verdicts() const;

  void transfer(Archive& archive);

 private:
  Verdict judge_now(const Expectation& expectation) const;

  std::span<const Expectation> expectations_;
  const Simulation& simulation_;
  const World& world_;
  Roster& roster_;
  FallWatcher falls_;
  std::multimap<std::int64_t, std::size_t> due_;  ///< The index of each that has a tick to be judged at.
  std::vector<std::optional<Verdict>> judged_;
};

}  // namespace mobtick
