#include "cli/trace_entity.h"

#include <array>

#include "core/names.h"
#include "data/registry.h"
#include "text/words.h"

namespace mobtick {
namespace {

constexpr int kFullAir = 300;
constexpr int kFullFood = 20;
/// By Pose.
constexpr std::array<std::string_view, 5> kPoseWords{"standing", "crouching", "swimming", "gliding",
                                                     "sleeping"};

void write_effects(TraceFile& out, const std::vector<Effect>& effects) {
  if (effects.empty()) return;
  out.begin_object("effects");
  for (const Effect& effect : effects) {
    out.begin_object(name_of(effect.type));
    out.whole("level", effect.level);
    if (effect.duration != kEndless) out.whole("duration", effect.duration);
    out.end_object();
  }
  out.end_object();
}

void write_living(TraceFile& out, const Living& living) {
  out.decimal("health", living.health());
  if (living.absorption() > 0) out.decimal("absorption", living.absorption());
  if (living.fire_ticks() > 0) out.whole("fire_ticks", living.fire_ticks());
  if (living.frozen_ticks() > 0) out.whole("frozen_ticks", living.frozen_ticks());
  if (living.air() != kFullAir) out.whole("air", living.air());
  if (living.charged()) out.truth("charged", true);
  write_effects(out, living.effects());
}

void write_player(TraceFile& out, const Player& player) {
  if (player.pose() != Pose::Standing) out.word("pose", kPoseWords.at(index_of(player.pose())));
  if (player.game_mode() != GameMode::Survival)
    out.word("game_mode", kGameModeWords.at(index_of(player.game_mode())));
  if (player.food() != kFullFood) out.whole("food", player.food());
  if (player.level() > 0) out.whole("level", player.level());
  if (const ItemStack& held = player.inventory()[player.selected_slot()]; !held.empty()) {
    out.word("holding", name_of(held.type));
  }
  if (const std::optional<Hand> hand = player.using_hand()) out.word("using", kHandWords.at(index_of(*hand)));
}

void write_mob(TraceFile& out, const Mob& mob) {
  if (mob.baby()) out.truth("baby", true);
  if (mob.tamer()) out.truth("tame", true);
  if (mob.sitting()) out.truth("sitting", true);
  if (mob.in_love()) out.truth("in_love", true);
  if (mob.dormant()) out.truth("dormant", true);
}

void write_recollection(TraceFile& out, const Simulation& simulation, std::string_view key,
                        const MemoryValue& value, const Vec3& origin) {
  if (const auto* truth = std::get_if<bool>(&value)) out.truth(key, *truth);
  if (const auto* whole = std::get_if<std::int64_t>(&value)) out.whole(key, *whole);
  if (const auto* number = std::get_if<double>(&value)) out.decimal(key, *number);
  if (const auto* pos = std::get_if<Vec3>(&value)) out.vector(key, *pos - origin);
  if (const auto* handle = std::get_if<Handle>(&value)) {
    out.begin_object(key);
    if (const std::optional<Entity> entity = simulation.find(*handle))
      out.identity({*handle, entity->id(), entity->type()});
    out.end_object();
  }
}

}  // namespace

void write_entity(TraceFile& out, const Entity& entity) {
  out.identity({entity.handle(), entity.id(), entity.type()});
  out.place(entity.space(), entity.pos());
  out.vector("velocity", entity.velocity());
  out.truth("on_ground", entity.on_ground());
  if (const std::optional<Item> item = entity.as_item()) {
    out.whole("count", item->count());
    out.word("item", name_of(item->stack().type));
  } else if (const std::optional<Living> living = entity.as_living()) {
    write_living(out, *living);
    if (const std::optional<Player> player = entity.as_player()) write_player(out, *player);
    if (const std::optional<Mob> mob = entity.as_mob()) write_mob(out, *mob);
  } else if (const std::optional<Projectile> projectile = entity.as_projectile()) {
    if (projectile->stuck()) out.truth("stuck", true);
    if (projectile->critical()) out.truth("critical", true);
  } else if (const std::optional<Orb> orb = entity.as_orb()) {
    out.whole("experience", orb->value());
    if (orb->count() > 1) out.whole("orbs", orb->count());
  } else if (const std::optional<LooseBlock> loose = entity.as_loose_block()) {
    const std::optional<int> fuse = loose->fuse();
    fuse ? out.whole("fuse", *fuse) : out.block("block", loose->block());
  }
}

void write_mind(TraceFile& out, const Simulation& simulation, const Mob& mob) {
  const Vec3 origin = origin_of(mob).corner();
  out.begin_object("mind");
  out.word("kind", mob.kind());
  out.word("tier", kTierWords.at(index_of(mob.tier())));
  out.whole("in_cell", mob.crowd().count);
  out.texts("behaviours", mob.behaviours());
  out.begin_object("memory");
  for (const auto& [key, value] : mob.memories())
    write_recollection(out, simulation, plain_name(key), value, origin);
  out.end_object();
  std::vector<Vec3> route = mob.route();
  for (Vec3& place : route) place = place - origin;
  out.vectors("route", route);
  out.end_object();
}

}  // namespace mobtick
