#include "scenario/mishaps.h"

#include <algorithm>

#include <fmt/format.h>

namespace mobtick {
namespace {

/// Refusals that differ only in their ids and other numbers are of one kind.
std::string kind_of(std::string reason) {
  std::erase_if(reason, [](char letter) { return letter == '-' || (letter >= '0' && letter <= '9'); });
  return reason;
}

}  // namespace

void Mishaps::add_from_engine(const std::vector<std::string>& reasons, int line) {
  for (const std::string& reason : reasons) add(reason, line);
  known_ += reasons.size();
}

void Mishaps::end_tick(const Simulation& simulation) {
  const std::span<const std::string> reasons = simulation.events().refusals;
  for (const std::string& reason : reasons.subspan(std::exchange(known_, 0))) add(reason, 0);
  finished_ = std::exchange(gathering_, {});
  for (const Refusal& refusal : finished_) count(refusal, simulation.ticks() - 1);
}

std::vector<std::string> Mishaps::notices() const {
  std::vector<std::string> lines;
  for (const Tally& tally : tallies_) {
    std::string text = fmt::format("at tick {}, {}", tally.tick, tally.first.reason);
    if (tally.times > 1) text += fmt::format(" (and {} more like it)", tally.times - 1);
    lines.push_back(Location{file_.file, tally.first.line}.describe(text));
  }
  return lines;
}

void Mishaps::transfer(Archive& archive) {
  archive(tallies_);
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    const Refusal& first = tallies_[index].first;
    tally_of_kind_.try_emplace({first.line, kind_of(first.reason)}, index);
  }
}

void Mishaps::count(const Refusal& refusal, std::int64_t tick) {
  const auto [entry, is_new] =
      tally_of_kind_.try_emplace({refusal.line, kind_of(refusal.reason)}, tallies_.size());
  if (is_new) tallies_.push_back({refusal, tick});
  ++tallies_[entry->second].times;
}

}  // namespace mobtick
