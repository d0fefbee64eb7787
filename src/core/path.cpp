#include "mobtick/path.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "core/fail.h"
#include "core/long_addition.h"
#include "core/names.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

constexpr Step kLastStep{0xfff};

void require_depth(std::size_t levels) {
  if (levels > limits::kLevels) fail("a path can have at most {} steps", limits::kLevels);
}

void require_step(Step step) {
  if (step > kLastStep) fail("a step is three hex digits, not {:x}", static_cast<int>(step));
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// One that does not fit reads as the largest that does.
std::optional<std::uint32_t> number_in(std::string_view text, int base) {
  std::uint32_t number = UINT32_MAX;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  return number;
}

void add_steps(std::string_view part, std::vector<Step>& steps) {
  const std::size_t star = part.find('*');
  const std::string_view digits = trimmed(part.substr(0, star));
  const std::optional<std::uint32_t> step = digits.size() == 3 ? number_in(digits, 16) : std::nullopt;
  if (!step) {
    fail("step {} of the path is {}; a step is three hex digits, as in 7a3_221", steps.size() + 1,
         quote(part));
  }
  const std::optional<std::uint32_t> times =
      star == std::string_view::npos ? 1 : number_in(trimmed(part.substr(star + 1)), 10);
  if (!times || *times == 0) fail("in the path's {}, the * must be followed by a count from 1", quote(part));
  require_depth(steps.size() + *times);
  steps.insert(steps.end(), *times, static_cast<Step>(*step));
}

}  // namespace

Path::Path(std::vector<Step> steps) : steps_(std::move(steps)) {
  require_depth(steps_.size());
  std::ranges::for_each(steps_, require_step);
}

void Path::descend(Step step) {
  require_step(step);
  require_depth(steps_.size() + 1);
  steps_.push_back(step);
}

void Path::ascend_to(int level) {
  if (level < 0 || level > std::ssize(steps_))
    fail("a chunk of level {} has no ancestor on level {}", steps_.size(), level);
  steps_.resize(level);
}

std::vector<ChunkOffset> Path::move_by(const ChunkOffset& offset) {
  std::vector<ChunkOffset> shifts;
  for (ChunkOffset carry = offset; carry != ChunkOffset{};) {
    if (shifts.size() == steps_.size()) {
      fail("a move of [{}, {}, {}] chunks from {} would leave the root", offset.x, offset.y, offset.z,
           describe(*this));
    }
    shifts.push_back(carry);
    add_with_carry(steps_[steps_.size() - shifts.size()], carry);
  }
  auto step = steps_.rbegin();
  for (ChunkOffset shift : shifts) {
    *step = add_with_carry(*step, shift);
    ++step;
  }
  return shifts;
}

int Path::common_level(const Path& other) const {
  constexpr std::size_t kRun = 64;  // Compared at once.
  const std::size_t most = std::min(steps_.size(), other.steps_.size());
  std::size_t same = 0;
  while (same + kRun <= most && std::memcmp(&steps_[same], &other.steps_[same], kRun * sizeof(Step)) == 0)
    same += kRun;
  while (same < most && steps_[same] == other.steps_[same]) ++same;
  return static_cast<int>(same);
}

std::optional<ChunkOffset> Path::offset_to(const Path& other) const {
  constexpr std::int64_t kFarthest = std::int64_t{1} << 56;
  if (other.level() < level()) return std::nullopt;
  ChunkOffset sum;
  for (int index = common_level(other); index < level(); ++index) {
    const BlockPos digits = cell_of(other.steps_[index]) - cell_of(steps_[index]);
    sum = {sum.x * 16 + digits.x, sum.y * 16 + digits.y, sum.z * 16 + digits.z};
    if (std::max({std::abs(sum.x), std::abs(sum.y), std::abs(sum.z)}) > kFarthest) return std::nullopt;
  }
  return sum;
}

CellRange room_in_root(std::span<const Step> steps, int most) {
  CellRange room;
  const CellRange wanted{{-most, -most, -most}, {most, most, most}};
  // A digit adds 16 times as much room as the one after it.
  std::int64_t weight = 1;
  const auto widen = [&](int& side, int digit) {
    side = static_cast<int>(std::clamp<std::int64_t>(side + digit * weight, -most, most));
  };
  for (auto step = steps.rbegin(); step != steps.rend() && room != wanted; ++step) {
    const BlockPos cell = cell_of(*step);
    for (const auto axis : {&BlockPos::x, &BlockPos::y, &BlockPos::z}) {
      widen(room.min.*axis, -(cell.*axis));
      widen(room.max.*axis, 15 - cell.*axis);
    }
    weight = std::min<std::int64_t>(weight * 16, most);
  }
  return room;
}

Path parse_path(std::string_view text) {
  std::vector<Step> steps;
  if (trimmed(text).empty()) return {};
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find('_', from), text.size());
    add_steps(trimmed(text.substr(from, to - from)), steps);
    from = to + 1;
  }
  return Path(std::move(steps));
}

std::string to_string(const Path& path) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text(std::max(path.level() * 4 - 1, 0), '_');
  std::size_t place = 0;
  for (const Step step : path.steps()) {
    const BlockPos cell = cell_of(step);
    for (const int digit : {cell.x, cell.y, cell.z}) text[place++] = kDigits[digit];
    ++place;
  }
  return text;
}

std::string describe(const Path& path) {
  constexpr std::size_t kEnd = 15;  // Four steps.
  if (path.level() == 0) return "the root";
  std::string text = to_string(path);
  if (text.size() <= 3 * kEnd) return text;
  return fmt::format("{}_..._{} (level {})", text.substr(0, kEnd), text.substr(text.size() - kEnd),
                     path.level());
}

}  // namespace mobtick
