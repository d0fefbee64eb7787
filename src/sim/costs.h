#pragma once

#include <map>
#include <string_view>

#include "core/profiler.h"
#include "entity/entities.h"
#include "mind/minds.h"
#include "mobtick/profile.h"

namespace mobtick {

/// Puts a profiler's times down to kinds and chunks, on the ticks that it samples.
class Costs {
 public:
  /// A prime, so that it meets every phase of periodic work.
  static constexpr int kTicksBetweenSamples = 7;

  /// Before the passes of each sampled space. Only those of the home space are put down to chunks.
  void begin_space(bool home) {
    home_ = home;
    if (home) ++samples_;
  }
  /// `times` has an entry for each row.
  void add_mobs(const Table& mobs, const Minds& minds, std::span<const Profiler::Time> times);
  void add_evenly(std::initializer_list<const Table*> tables, Profiler::Time time);

  Profile report(const Profiler& profiler) const;

 private:
  void add(std::string_view kind, const Vec3& pos, Profiler::Time time);

  std::map<std::string_view, Profile::Cost> kinds_;
  std::map<std::pair<int, int>, Profile::Cost> chunks_;
  double samples_ = 0;
  bool home_ = true;
};

}  // namespace mobtick
