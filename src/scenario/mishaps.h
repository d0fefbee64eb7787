// What a run was asked to do and could not.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "codec/archive.h"
#include "mobtick/simulation.h"
#include "text/location.h"

namespace mobtick {

struct Refusal {
  std::string reason;
  int line = 0;  ///< Of the action, or 0 if that is not known.

  void transfer(Archive& archive) { archive(reason, line); }
};

/// Ties refusals to their actions, and counts those that repeat.
class Mishaps {
 public:
  /// `file` is the whole scenario.
  explicit Mishaps(Location file) : file_(std::move(file)) {}

  /// For those that Simulation::apply() returned, which the tick's events will repeat.
  void add_from_engine(const std::vector<std::string>& reasons, int line);
  /// For what the engine's events will not show.
  void add(std::string reason, int line) { gathering_.push_back({std::move(reason), line}); }
  /// Takes in the refusals of the tick that has just finished.
  void end_tick(const Simulation& simulation);

  std::span<const Refusal> of_last_tick() const { return finished_; }
  /// A line for each kind of refusal of each action so far, in the order in which they first came.
  std::vector<std::string> notices() const;

  /// Between ticks.
  void transfer(Archive& archive);

 private:
  struct Tally {
    Refusal first;
    std::int64_t tick = 0;
    std::int64_t times = 0;

    void transfer(Archive& archive) { archive(first, tick, times); }
  };

  void count(const Refusal& refusal, std::int64_t tick);

  Location file_;
  std::size_t known_ = 0;  // How many of the coming tick's refusals have been added already.
  std::vector<Refusal> gathering_;
  std::vector<Refusal> finished_;
  std::vector<Tally> tallies_;
  std::map<std::pair<int, std::string>, std::size_t> tally_of_kind_;
};

}  // namespace mobtick
