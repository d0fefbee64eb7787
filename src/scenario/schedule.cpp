#include "scenario/schedule.h"

#include <algorithm>

namespace mobtick {
namespace {

bool is_later(const Occasion& a, const Occasion& b) { return b.is_before(a); }

}  // namespace

Schedule::Schedule(std::span<const Action> actions) : actions_(actions) {
  for (const Action& action : actions) add({action.tick, &action});
}

std::optional<Occasion> Schedule::take_due(std::int64_t tick) {
  if (waiting_.empty() || waiting_.front().tick > tick) return std::nullopt;
  const Occasion due = waiting_.front();
  std::ranges::pop_heap(waiting_, is_later);
  waiting_.pop_back();
  if (due.releases) return due;

  const Action& action = *due.action;
  if (due.tick < action.last_tick()) add({due.tick + action.every, &action});
  const auto* command = std::get_if<CommandAction>(&action.what);
  if (command != nullptr && command->hold > 0) add({due.tick + command->hold, &action, true});
  return due;
}

void Schedule::transfer(Archive& archive) {
  transfer_list(archive, waiting_, [&](Occasion& occasion) {
    std::int64_t index = archive.reading() ? 0 : occasion.action - actions_.data();
    archive.bounded(index, 0, std::ssize(actions_) - 1);
    occasion.action = &actions_[index];
    archive.ticks(occasion.tick);
    archive(occasion.releases);
    Archive::require(!occasion.releases || std::holds_alternative<CommandAction>(occasion.action->what),
                     "an action is held that cannot be");
  });
}

void Schedule::add(const Occasion& occasion) {
  waiting_.push_back(occasion);
  std::ranges::push_heap(waiting_, is_later);
}

}  // namespace mobtick
