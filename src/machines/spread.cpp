#include "machines/spread.h"

#include <bitset>

#include "data/blocks.h"

namespace mobtick {
namespace {

constexpr BlockPos kDown{0, -1, 0};
constexpr int kNoDrop = 1000;

/// What a block does about a fluid that comes to it.
enum class Welcome : std::uint8_t { GivesWay, Waterlogs, KeepsOut };

Welcome work_out_welcome(BlockType type) {
  const BlockState state = default_state(type);
  const std::string_view name = name_of(state);
  if (!property_value(state, "waterlogged").empty()) return Welcome::Waterlogs;
  const bool proof = name.ends_with("_door") ||
                     is_one_of(type, "sugar_cane"_block, "bubble_column"_block, "nether_portal"_block,
                               "end_portal"_block, "end_gateway"_block, "structure_void"_block, "kelp"_block,
                               "kelp_plant"_block, "seagrass"_block, "tall_seagrass"_block);
  return proof ? Welcome::KeepsOut : Welcome::GivesWay;
}

Welcome welcome_of(BlockState state) {
  static const auto by_type = [] {
    std::array<Welcome, kBlockNames.size()> all{};
    for (std::size_t type = 0; type < all.size(); ++type)
      all[type] = work_out_welcome(static_cast<BlockType>(type));
    return all;
  }();
  const Welcome welcome = by_type[index_of(type_of(state))];
  const bool stands_firm = is_hosts(state) || physics_of(state).has(kBlocksMotion);
  return welcome == Welcome::GivesWay && stands_firm ? Welcome::KeepsOut : welcome;
}

bool can_hold(BlockState state, const Liquid& liquid) {
  const Welcome welcome = welcome_of(state);
  return welcome == Welcome::GivesWay ||
         (welcome == Welcome::Waterlogs && liquid.fluid == Fluid::Water && liquid.is_source());
}

using Face = std::bitset<256>;  // In squares of a sixteenth.

/// What a block covers of its side towards `step`.
Face covered_face(const BlockPhysics& block, const BlockPos& step) {
  const Axis along = step.x != 0 ? Axis::X : step.y != 0 ? Axis::Y : Axis::Z;
  const Axis first = along == Axis::X ? Axis::Y : Axis::X;
  const Axis second = along == Axis::Z ? Axis::Y : Axis::Z;
  Face face;
  for (const Box& part : block.shape()) {
    if (step.x + step.y + step.z > 0 ? part.max[along] < 1 : part.min[along] > 0) continue;
    for (std::size_t square = 0; square < face.size(); ++square) {
      const double u = (static_cast<double>(square >> 4) + 0.5) / 16;
      const double v = (static_cast<double>(square & 15) + 0.5) / 16;
      if (u > part.min[first] && u < part.max[first] && v > part.min[second] && v < part.max[second])
        face.set(square);
    }
  }
  return face;
}

/// Whether two neighbours' shapes leave a gap in the face between them.
bool leaks(const World& world, const BlockPos& from, const BlockPos& step) {
  const BlockPhysics& own = world.physics(from);
  const BlockPhysics& other = world.physics(from + step);
  const Traits either = own.traits | other.traits;
  if ((either & kCube) != 0) return false;
  return (either & kShaped) == 0 || !(covered_face(own, step) | covered_face(other, BlockPos{} - step)).all();
}

}  // namespace

Liquid Liquid::in(BlockState state) {
  const BlockPhysics& block = physics_of(state);
  return block.fluid == Fluid::None ? Liquid{} : Liquid{block.fluid, block.fluid_amount, block.fluid_falls};
}

BlockState Liquid::block() const {
  if (fluid == Fluid::None) return kAir;
  const int level = 8 - amount + (falls ? 8 : 0);
  return with_property(default_state(fluid == Fluid::Water ? "water"_block : "lava"_block), "level",
                       std::to_string(level))
      .value();
}

bool Spread::is_own_source(const BlockPos& pos) const {
  return Liquid::in(world_.block(pos)) == Liquid{fluid_, 8, false};
}

int Spread::sources_beside(const BlockPos& pos) const {
  return static_cast<int>(
      std::ranges::count_if(kSides, [&](const BlockPos& side) { return is_own_source(pos + side); }));
}

Liquid Spread::fed_at(const BlockPos& pos) const {
  int most = 0;
  int sources = 0;
  for (const BlockPos& side : kSides) {
    const Liquid beside = Liquid::in(world_.block(pos + side));
    if (beside.fluid != fluid_ || !leaks(world_, pos, side)) continue;
    most = std::max(most, beside.amount);
    if (beside.is_source()) ++sources;
  }
  const bool upheld = world_.physics(pos.below()).has(kBlocksMotion) || is_own_source(pos.below());
  if (sources >= 2 && fluid_ == Fluid::Water && upheld) return {fluid_, 8, false};
  if (world_.physics(pos.above()).fluid == fluid_ && leaks(world_, pos, {0, 1, 0})) return {fluid_, 8, true};
  return most > loss() ? Liquid{fluid_, most - loss(), false} : Liquid{};
}

bool Spread::may_enter(const BlockPos& from, const BlockPos& step) const {
  const BlockPos to = from + step;
  return welcome_of(world_.block(to)) != Welcome::KeepsOut && !is_own_source(to) && leaks(world_, from, step);
}

/// Whether it takes the place of any fluid that is there.
bool Spread::replaces(const BlockPos& pos, bool from_above) const {
  const Liquid there = Liquid::in(world_.block(pos));
  if (there.fluid == Fluid::None || there.fluid == fluid_) return there.fluid == Fluid::None;
  return there.fluid == Fluid::Water ? from_above
                                     : there.amount >= 4 || world_.physics(pos.above()).fluid == Fluid::Lava;
}

std::optional<Liquid> Spread::downwards(const BlockPos& pos) const {
  if (pos.y <= world_.floor() || !may_enter(pos, kDown) || !replaces(pos.below(), true)) return std::nullopt;
  const Liquid fed = fed_at(pos.below());
  return can_hold(world_.block(pos.below()), fed) ? std::optional(fed) : std::nullopt;
}

bool Spread::is_over_drop(const BlockPos& pos) const {
  const BlockState below = world_.block(pos.below());
  return leaks(world_, pos, kDown) &&
         (physics_of(below).fluid == fluid_ || welcome_of(below) == Welcome::GivesWay);
}

/// Breadth first from the cell `first` beside `from`, without going back through that.
int Spread::steps_to_drop(const BlockPos& from, const BlockPos& first) const {
  const int most_steps = fluid_ == Fluid::Water ? 4 : 2;
  if (is_over_drop(first)) return 0;
  std::vector<BlockPos> reached{from, first};
  std::size_t next = 1;
  for (int steps = 1; steps <= most_steps; ++steps) {
    for (const std::size_t end = reached.size(); next < end; ++next) {
      for (const BlockPos& side : kSides) {
        const BlockPos to = reached[next] + side;
        if (std::ranges::contains(reached, to)) continue;
        if (welcome_of(world_.block(to)) != Welcome::GivesWay || !may_enter(reached[next], side)) continue;
        if (is_over_drop(to)) return steps;
        reached.push_back(to);
      }
    }
  }
  return kNoDrop;
}

std::array<std::optional<Liquid>, 4> Spread::sideways(const BlockPos& pos) const {
  std::array<std::optional<Liquid>, 4> given;
  std::array<int, 4> steps{};
  const auto is_free = [&](const BlockPos& side) {
    return may_enter(pos, side) && replaces(pos + side, false);
  };
  if (std::ranges::none_of(kSides, is_free)) return given;
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    const BlockPos to = pos + kSides[side];
    const Liquid fed = fed_at(to);
    const bool open = may_enter(pos, kSides[side]) && can_hold(world_.block(to), fed);
    steps[side] = open ? steps_to_drop(pos, to) : kNoDrop + 1;
    if (open && replaces(to, false)) given[side] = fed;
  }
  for (std::size_t side = 0; side < kSides.size(); ++side) {
    if (steps[side] > std::ranges::min(steps)) given[side].reset();
  }
  return given;
}

}  // namespace mobtick
