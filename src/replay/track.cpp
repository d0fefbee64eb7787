#include "replay/track.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "data/registry.h"
#include "mobtick/limits.h"

namespace mobtick::replay {
namespace {

constexpr std::size_t kBatch = 128;     // Entities whose state stays in the cache together.
constexpr std::int64_t kKeyEvery = 32;  // Frames.
constexpr double kYawSteps = 64;        // To a turn.
constexpr double kHealthSteps = 100;    // To a point.
constexpr int kFreshHurt = 10;          // A hurt cooldown above this is the half second after a hit.

constexpr std::int64_t kOnGroundFlag = 1;
constexpr std::int64_t kLivingFlag = 2;
constexpr std::int64_t kHurtFlag = 4;
constexpr int kTierShift = 3;  // The bits from here hold 0, or for a mob its tier plus 1.

}  // namespace

void Track::add_frame(std::int64_t tick, std::span<const Subject> subjects, Catalogue& catalogue) {
  if (frame_count_++ % kKeyEvery == 0) start_key_frame();
  index_.put(tick - last_tick_);
  index_.put(subjects.size());
  last_tick_ = tick;

  rows_.assign(subjects.size(), {});
  for (std::size_t first = 0; first < subjects.size(); first += kBatch) {
    const std::size_t count = std::min(kBatch, subjects.size() - first);
    read_rows(tick, subjects.subspan(first, count), std::span(rows_).subspan(first, count), catalogue);
  }
  arrivals_.clear();
  Row above;
  auto earlier = before_.cbegin();
  for (const Row& row : rows_) {
    while (earlier != before_.cend() && earlier->id < row.id) ++earlier;
    const bool was_there = earlier != before_.cend() && earlier->id == row.id;
    put_row(row, above, was_there ? *earlier : above);
    const bool has_stayed =
        was_there && cell_of(row) == cell_of(*earlier) && row.fields[Space] == earlier->fields[Space];
    if (!has_stayed && row.fields[Space] == 0) arrivals_.push_back(cell_of(row));
    above = row;
  }
  std::swap(rows_, before_);
}

BlockPos Track::cell_of(const Row& row) const {
  // It may have flown past where any block can be.
  const auto cell = [&](Field axis) {
    const double blocks = static_cast<double>(row.fields[axis]) / steps_;
    return floor_int(std::clamp<double>(blocks, -limits::kCoordinate, limits::kCoordinate));
  };
  return {cell(X), cell(Y), cell(Z)};
}

void Track::start_key_frame() {
  before_.clear();
  index_.put(heads_.size());
  for (const Stream& field : fields_) index_.put(field.size());
}

/// Order of id is not the order of storage, so most reads miss the cache. Short loops let the misses overlap.
void Track::read_rows(std::int64_t tick, std::span<const Subject> subjects, std::span<Row> rows,
                      Catalogue& catalogue) const {
  const auto for_each = [&](auto read) {
    for (std::size_t row = 0; row < subjects.size(); ++row) read(subjects[row], rows[row]);
  };
  const auto for_each_living = [&](auto read) {
    for_each([&](const Subject& subject, Row& row) {
      if (const std::optional<Living> living = subject.entity.as_living()) read(*living, row);
    });
  };

  for_each([&](const Subject& subject, Row& row) {
    const Vec3 pos = subject.entity.pos();
    row.fields[X] = std::llrint(pos.x * steps_);
    row.fields[Y] = std::llrint(pos.y * steps_);
    row.fields[Z] = std::llrint(pos.z * steps_);
    row.fields[Flags] = subject.entity.on_ground() ? kOnGroundFlag : 0;
  });
  for_each([&](const Subject& subject, Row& row) {
    row.id = subject.id;
    row.fields[Space] = subject.space;
    row.fields[Born] = tick - subject.entity.tick_count();
    row.fields[Look] = catalogue.look(subject.entity);
    if (subject.name != nullptr) row.fields[Name] = catalogue.word(*subject.name);
    if (const std::optional<Item> item = subject.entity.as_item()) row.fields[Count] = item->count();
  });
  for_each_living([](const Living& living, Row& row) {
    const double turns = living.yaw() / 360.0;
    row.fields[Yaw] = std::llrint((turns - std::floor(turns)) * kYawSteps);
    // Only the dead may round to none.
    row.fields[Health] = living.alive() ? std::llrint(std::max(1.0, living.health() * kHealthSteps)) : 0;
  });
  for_each_living([](const Living& living, Row& row) {
    row.fields[Flags] |= kLivingFlag | (living.hurt_cooldown() > kFreshHurt ? kHurtFlag : 0);
  });
  for_each([](const Subject& subject, Row& row) {
    const std::optional<Mob> mob = subject.entity.as_mob();
    if (mob) row.fields[Flags] |= static_cast<std::int64_t>(index_of(mob->tier()) + 1) << kTierShift;
  });
}

void Track::put_row(const Row& row, const Row& above, const Row& base) {
  const bool skips_ids = row.id != above.id + 1;
  unsigned mask = skips_ids ? 1 : 0;
  for (std::size_t field = 0; field < Fields; ++field) {
    const std::int64_t change = row.fields[field] - base.fields[field];
    if (change == 0) continue;
    mask |= 2U << field;
    fields_[field].put_signed(change);
  }
  heads_.put(mask);
  if (skips_ids) heads_.put_signed(row.id - above.id);
}

std::size_t Track::bytes() const {
  std::size_t total = index_.size() + heads_.size();
  for (const Stream& field : fields_) total += field.size();
  return total;
}

nlohmann::json Track::to_json() const {
  std::vector<std::string> fields;
  fields.reserve(Fields);
  for (const Stream& field : fields_) fields.push_back(field.packed());
  return {{"steps", steps_},          {"keyEvery", kKeyEvery},    {"frames", frame_count_},
          {"index", index_.packed()}, {"heads", heads_.packed()}, {"fields", std::move(fields)}};
}

}  // namespace mobtick::replay
