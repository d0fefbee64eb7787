#include "replay/path_table.h"

#include "core/long_addition.h"
#include "core/random.h"
#include "replay/stream.h"

namespace mobtick::replay {
namespace {

/// Mixed, because the table takes a key's low bits as its hash.
std::uint64_t key_of_child(PathNumber parent, Step step) {
  return mix(std::uint64_t{parent} << 16 | static_cast<std::uint64_t>(step));
}

}  // namespace

std::optional<PathNumber> PathTable::number_of(const Path& path) {
  std::optional<PathNumber> chunk = 0;
  for (const Step step : path.steps()) {
    chunk = child(*chunk, step);
    if (!chunk) break;
  }
  return chunk;
}

std::optional<PathNumber> PathTable::child(PathNumber parent, Step step) {
  if (const std::optional<PathNumber> known = find_child(parent, step)) return known;
  if (links_.size() > most_steps_) {
    has_overflowed_ = true;
    return std::nullopt;
  }
  const auto number = static_cast<PathNumber>(links_.size());
  links_.push_back({.parent = parent,
                    .older_sibling = links_[parent].youngest_child,
                    .level = level(parent) + 1,
                    .step = step});
  links_[parent].youngest_child = number;
  numbers_.emplace(key_of_child(parent, step), number);
  return number;
}

std::optional<PathNumber> PathTable::neighbour(PathNumber chunk, const BlockPos& offset) {
  std::vector<Step> steps;
  for (ChunkOffset carry = widened(offset); carry != ChunkOffset{}; chunk = parent(chunk)) {
    if (chunk == 0) return std::nullopt;
    steps.push_back(add_with_carry(step(chunk), carry));
  }
  std::optional<PathNumber> found = chunk;
  for (; found && !steps.empty(); steps.pop_back()) found = child(*found, steps.back());
  return found;
}

std::optional<PathNumber> PathTable::find_child(PathNumber parent, Step step) const {
  const auto found = numbers_.find(key_of_child(parent, step));
  return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<PathNumber> PathTable::children(PathNumber parent) const {
  std::vector<PathNumber> all;
  for (PathNumber each = links_[parent].youngest_child; each != 0; each = links_[each].older_sibling)
    all.push_back(each);
  return all;
}

Path PathTable::path_of(PathNumber chunk) const {
  std::vector<Step> steps(level(chunk));
  for (; chunk != 0; chunk = parent(chunk)) steps[level(chunk) - 1] = step(chunk);
  return Path(std::move(steps));
}

std::string PathTable::packed() const {
  Stream out;
  for (PathNumber chunk = 1; chunk < links_.size(); ++chunk) {
    out.put(chunk - parent(chunk));
    out.put(static_cast<std::uint64_t>(step(chunk)));
  }
  return out.packed();
}

}  // namespace mobtick::replay
