#include "formats/findings.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/fail.h"
#include "core/names.h"

namespace mobtick {
namespace {

constexpr std::size_t kMostRemarks = 200;
constexpr std::size_t kMostUnknownNames = 12;

/// By Change.
constexpr auto kWordings = std::to_array<std::string_view>({
    "entities whose velocity was not finite and was set to zero",
    "numbers of entities that were not finite and were reset",
    "numbers of entities and stacks that were out of range and were brought within it",
    "malformed tags of entities, containers and stacks that were ignored",
    "stacks that held more than their item allows and were cut to that",
    "item entities that hold nothing and were left out",
    "falling blocks of air that were left out",
    "living things that were saved with no health and were left out",
    "entities that are outside the build and were kept, though they may fall into the void",
    "entities that are outside the finished chunks and were left out",
    "entities that were stored twice and were loaded once",
    "entities that had another's UUID and get a new one",
    "blocks that a later region of the build replaced",
    "chunks that are filed under other coordinates than their own, and keep their own",
    "chunks from before 1.18 that were left out, because the game finishes upgrading them only on a visit",
    "riders and vehicles",
    "NoAI mobs",
    "marker armour stands and immovable mannequins",
    "unopened loot tables",
    "scheduled block and fluid ticks",
    "saddles and body armour",
    "leashes",
    "attributes that the game does not have",
    "modifiers past the most that an entity can have",
    "custom effects of potions",
    "arrows' own damage",
    "TNT's own power",
    "stacks in slots that a player lacks",
    "data of mods' blocks",
});
static_assert(kWordings.size() == static_cast<std::size_t>(Change::ModBlockData) + 1);

struct KindWords {
  std::string_view noun;
  std::string_view stand_in;
};
/// By NameKind.
constexpr std::array<KindWords, 3> kKinds{{{"block", "stone"}, {"item", "stick"}, {"entity type", "marker"}}};

const KindWords& words_for(NameKind kind) { return kKinds[static_cast<std::size_t>(kind)]; }

/// Keeps the least values, which do not depend on the order of insertion, and one more to show a surplus.
template <class Value>
void insert_bounded(std::set<Value>& values, Value value, std::size_t most) {
  values.insert(std::move(value));
  if (values.size() > most + 1) values.erase(std::prev(values.end()));
}

}  // namespace

void Findings::remark(std::string line) { insert_bounded(remarks_, std::move(line), kMostRemarks); }

void Findings::unknown(NameKind kind, std::string name) {
  insert_bounded(unknown_, {kind, std::move(name)}, kMostUnknownNames);
}

void Findings::saw_version(int data_version) { data_version_ = std::max(data_version_, data_version); }

void Findings::merge(const Findings& other) {
  for (std::size_t i = 0; i < counts_.size(); ++i) counts_[i] += other.counts_[i];
  for (const std::string& line : other.remarks_) remark(line);
  for (const auto& [kind, name] : other.unknown_) unknown(kind, name);
  replaced_.insert(other.replaced_.begin(), other.replaced_.end());
  saw_version(other.data_version_);
}

void Findings::require_known_names() const {
  if (unknown_.empty()) return;
  std::vector<std::string> listed;
  listed.reserve(unknown_.size());
  for (const auto& [kind, name] : unknown_) {
    listed.push_back(fmt::format("{} {}", words_for(kind).noun, quote(name)));
  }
  if (listed.size() > kMostUnknownNames) listed.back() = "and more";

  const auto& [kind, name] = *unknown_.begin();
  const std::string quoted = quote(name);
  fail(R"(unknown {0}; say what stands in for each, in a scenario with [world.replace] "{1}" = "{2}" )"
       "or for inspect with --replace {1}={2}",
       fmt::join(listed, ", "), quoted.substr(1, quoted.size() - 2), words_for(kind).stand_in);
}

std::vector<std::string> Findings::notices() const {
  std::vector<std::string> lines(remarks_.begin(), remarks_.end());
  if (lines.size() > kMostRemarks) lines.back() = "more notices like these are not shown";

  const auto present = [&](Change first, Change last) {
    std::vector<std::string> phrases;
    for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
      if (counts_[i] > 0) phrases.push_back(fmt::format("{} ({})", kWordings[i], counts_[i]));
    }
    return phrases;
  };
  const auto add_list = [&](std::string_view heading, const std::vector<std::string>& phrases) {
    if (!phrases.empty()) lines.push_back(fmt::format("{}: {}", heading, fmt::join(phrases, ", ")));
  };
  for (const std::string& phrase : present(Change::VelocityZeroed, Change::ChunkHalfUpgraded)) {
    lines.push_back("there are " + phrase);
  }
  add_list("kept frozen in place", present(Change::FrozenRiding, Change::FrozenFigure));
  add_list("not carried over", present(Change::LootTable, Change::ModBlockData));
  return lines;
}

}  // namespace mobtick
