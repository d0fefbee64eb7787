#include "player/agent.h"

#include <utility>

#include "arena/drops.h"
#include "core/trig.h"
#include "data/stacks.h"

namespace mobtick {

float PlayerState::attack_charge(Creature self, std::int64_t now) const {
  const auto delay = static_cast<float>(1 / self.attribute("attack_speed"_attribute) * 20);
  return std::min((static_cast<float>(now - swung_at) + 0.5F) / delay, 1.0F);
}

void PlayerState::add_to(Hasher& hasher) const {
  motion.add_to(hasher);
  hasher.add(hunger.food, hunger.saturation, hunger.exhaustion, hunger.timer, experience.level,
             experience.points);
  progress.add_to(hasher);
  screen.add_to(hasher);
  for (const BlockPos& pos : screen_blocks) hasher.add(pos);
  for (const ItemStack& stack : ender_chest) add_stack(hasher, stack);
  hasher.add(first_pos, bed.has_value(), bed.value_or(BlockPos{}), swung_at, swung_with, took_orb_at);
  if (steering) hasher.add(std::string_view(to_bytes(*steering)));
  if (digs.current || digs.early) hasher.add(std::string_view(to_bytes(digs)));
}

void PlayerState::transfer(Archive& archive) {
  archive.bounded(hunger.food, 0, Hunger::kFull);
  archive(hunger.saturation, hunger.exhaustion, hunger.timer);
  archive.bounded(experience.level, 0, Experience::kHighestLevel);
  archive.bounded(experience.points, 0, experience.next_level_cost());
  archive(screen, first_pos, first_anchor, bed, bed_anchor);
  for (ItemStack& stack : ender_chest) archive(stack);
  if (!archive.exact()) {
    archive.bounded(motion.ticks_gliding, 0, INT32_MAX - 1);  // Or they would come back falling.
    return;
  }

  archive(motion, steering, digs, screen_blocks, screens_shown, swung_with, inventory_changed);
  archive.ticks(swung_at);
  archive.ticks(took_orb_at);
  const std::size_t blocks = screen.type() == ScreenType::Inventory     ? 0
                             : screen.type() == ScreenType::DoubleChest ? 2
                                                                        : 1;
  Archive::require(screen_blocks.size() == blocks, "a screen lacks its blocks");
}

bool Agent::refuse(std::string_view deed, std::string_view reason) const {
  arena.refuse("{} cannot {}: {}", describe(self.identity()), deed, reason);
  return false;
}

bool Agent::is_able_to(std::string_view deed) const {
  if (!self.alive()) return refuse(deed, "they are dead");
  if (self.properties().pose == Pose::Sleeping) return refuse(deed, "they are asleep");
  return self.properties().game_mode != GameMode::Spectator || refuse(deed, "they are a spectator");
}

bool Agent::reaches(const BlockPos& pos, double slack) const {
  const double range = self.attribute("block_interaction_range"_attribute) + slack;
  return CellRange{pos, pos}.box().gap_squared({self.eyes(), self.eyes()}) < range * range;
}

void Agent::use_up(Hand hand, std::optional<ItemType> vessel) const {
  if (self.is_creative()) return;
  in(hand).split(1);
  if (vessel) take_back(hand, {*vessel, 1});
}

void Agent::take_back(Hand hand, ItemStack stack) const {
  if (in(hand).empty()) {
    in(hand) = std::move(stack);
  } else {
    receive(std::move(stack));
  }
}

void Agent::toss(ItemStack stack) const {
  constexpr int kPickupDelay = 40;
  if (stack.empty()) return;
  Random& random = self.random();
  const Body& body = self.body();
  Vec3 velocity = direction_of(body.yaw, body.pitch) * 0.3F + Vec3{0, 0.1F + random.triangle(0.1), 0};
  const Vec3 aside = direction_of(random.unit_float() * 360);
  velocity += aside * (0.02F * random.unit_float());
  launch_item(arena, std::move(stack), self.eyes() - Vec3{0, 0.3F, 0}, velocity, kPickupDelay);
}

void Agent::receive(ItemStack stack) const {
  inventory().take_from(stack);
  toss(std::move(stack));
}

void Agent::note_inventory() const {
  state.inventory_changed = true;
  if (std::exchange(state.swung_with, self.held().type) != self.held().type) state.swung_at = arena.now;
  std::optional<ItemUse>& use = self.belongings().use;
  if (use && !in(use->hand).is(use->item)) use.reset();
  self.refresh();
}

}  // namespace mobtick
