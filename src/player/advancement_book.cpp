#include "player/advancement_book.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/fail.h"
#include "core/names.h"
#include "data/names.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

template <class Id>
bool admits(const std::vector<Id>& listed, Id id) {
  return listed.empty() || std::ranges::contains(listed, id);
}

bool carries(const Inventory& inventory, const Criterion& criterion) {
  const auto total_of = [&](ItemType type) {
    int total = 0;
    for (const ItemStack& stack : inventory.slots) total += stack.is(type) ? stack.count : 0;
    return total;
  };
  return std::ranges::any_of(inventory.slots, [&](const ItemStack& stack) {
    return !stack.empty() && admits(criterion.items, stack.type) && total_of(stack.type) >= criterion.count;
  });
}

bool meets(const Deed& deed, const Criterion& criterion) {
  switch (criterion.trigger) {
    case Trigger::Kill:
    case Trigger::KilledBy:
      return admits(criterion.entities, deed.entity);
    case Trigger::Inventory:
      return carries(*deed.inventory, criterion);
    case Trigger::Consume:
      return admits(criterion.items, deed.item);
    case Trigger::Location:
      break;
  }
  return criterion.area.gap_squared({deed.pos, deed.pos}) == 0;
}

template <class Id>
void require_known(const std::vector<Id>& listed, const Registry& registry, const std::string& advancement) {
  for (const Id id : listed) {
    if (index_of(id) < registry.names.size()) continue;
    fail("the advancement {} names the unknown {} number {}", advancement, registry.noun, index_of(id));
  }
}

void validate_criteria(const Advancement& advancement) {
  const std::string id = quote(advancement.id);
  if (advancement.criteria.empty()) fail("the advancement {} has no criteria", id);
  require_known(std::vector{advancement.icon}, kItemRegistry, id);
  std::set<std::string_view> names;
  for (const Criterion& criterion : advancement.criteria) {
    const std::string name = quote(criterion.name);
    if (!names.insert(criterion.name).second) fail("the advancement {} has two criteria named {}", id, name);
    if (criterion.trigger > Trigger::Location) fail("the criterion {} of {} has no such trigger", name, id);
    if (criterion.count < 1) fail("the criterion {} of {} needs a count of at least 1", name, id);
    require_known(criterion.items, kItemRegistry, id);
    require_known(criterion.entities, kEntityTypeRegistry, id);
    const Box& area = criterion.area;
    const bool ordered = area.min.x <= area.max.x && area.min.y <= area.max.y && area.min.z <= area.max.z;
    if (!ordered) {
      fail("the criterion {} of {} has an area whose min is not below its max", name, id);
    }
  }
}

}  // namespace

void validate(const std::vector<Advancement>& advancements) {
  std::map<std::string_view, std::string_view> parents;
  for (const Advancement& each : advancements) {
    if (each.id.empty()) fail("an advancement needs an id");
    if (!parents.emplace(each.id, each.parent).second)
      fail("there are two advancements named {}", quote(each.id));
    if (each.experience < 0 || each.experience > limits::kExperience) {
      fail("the reward of {} must be from 0 to {}", quote(each.id), limits::kExperience);
    }
    validate_criteria(each);
  }
  for (const Advancement& each : advancements) {
    std::vector<std::string_view> line;
    for (std::string_view id = each.id; !id.empty(); id = parents.at(id)) {
      if (!parents.contains(id))
        fail("the advancement {} has the unknown parent {}", quote(line.back()), quote(id));
      if (line.size() == parents.size()) fail("the advancement {} is its own ancestor", quote(id));
      line.push_back(id);
    }
    for (const std::string_view id : line) parents.at(id) = {};  // These are known to lead to a root.
  }
}

AdvancementBook::AdvancementBook(const std::vector<Advancement>& advancements) : advancements_(advancements) {
  validate(advancements);
  std::size_t number = 0;
  for (std::size_t each = 0; each < advancements.size(); ++each) {
    first_criterion_.push_back(number);
    for (const Criterion& criterion : advancements[each].criteria) {
      by_trigger_[index_of(criterion.trigger)].push_back({&criterion, number++, each});
    }
  }
  first_criterion_.push_back(number);
}

Progress AdvancementBook::blank() const {
  return {std::vector<bool>(first_criterion_.back()), std::vector<bool>(advancements_.size())};
}

std::vector<const Advancement*> AdvancementBook::record(Progress& progress, const Deed& deed) const {
  std::vector<const Advancement*> completed;
  for (const Entry& entry : by_trigger_[index_of(deed.trigger)]) {
    if (progress.done[entry.advancement] || progress.criteria_met[entry.number] ||
        !meets(deed, *entry.criterion))
      continue;
    progress.criteria_met[entry.number] = true;
    const Advancement& advancement = advancements_[entry.advancement];
    const auto first =
        progress.criteria_met.begin() + static_cast<std::ptrdiff_t>(first_criterion_[entry.advancement]);
    const auto last = first + std::ssize(advancement.criteria);
    if (advancement.needs_all && std::find(first, last, false) != last) continue;
    progress.done[entry.advancement] = true;
    completed.push_back(&advancement);
  }
  return completed;
}

std::vector<std::string> AdvancementBook::transfer(Archive& archive, Progress& progress) const {
  using Standing =
      std::pair<bool, std::set<std::string>>;  // Whether it is done, and the criteria that are met.
  std::map<std::string, Standing> begun;
  if (archive.reading()) progress = blank();
  for (std::size_t each = 0; each < advancements_.size(); ++each) {
    std::size_t number = first_criterion_[each];
    for (const Criterion& criterion : advancements_[each].criteria) {
      if (progress.criteria_met[number++]) begun[advancements_[each].id].second.insert(criterion.name);
    }
    if (progress.done[each]) begun[advancements_[each].id].first = true;
  }
  archive(begun);
  if (!archive.reading()) return {};

  for (std::size_t each = 0; each < advancements_.size(); ++each) {
    const auto found = begun.find(advancements_[each].id);
    if (found == begun.end()) continue;
    auto& [done, met] = found->second;
    progress.done[each] = done;
    std::size_t number = first_criterion_[each];
    for (const Criterion& criterion : advancements_[each].criteria)
      progress.criteria_met[number++] = met.erase(criterion.name) > 0;
    if (met.empty()) begun.erase(found);
  }
  std::vector<std::string> unknown;
  std::ranges::transform(begun, std::back_inserter(unknown), [](const auto& entry) { return entry.first; });
  return unknown;
}

}  // namespace mobtick
