// A command goes by its place in the variant, so a new one must come last there.
#include "sim/command_codec.h"

#include "world/build.h"

namespace mobtick {
namespace {

template <class Type, class... Types>
concept OneOfThese = (std::same_as<Type, Types> || ...);

template <class... Types, class Each>
void transfer_choice(Archive& archive, std::variant<Types...>& variant, Each each) {
  std::size_t index = variant.index();
  archive.bounded(index, 0, sizeof...(Types) - 1);
  using Maker = std::variant<Types...> (*)();
  constexpr std::array<Maker, sizeof...(Types)> kMakers{
      []() -> std::variant<Types...> { return Types{}; }...};
  if (archive.reading()) variant = kMakers[index]();
  std::visit(each, variant);
}

// All but the entity that it is for.

void fields(Archive& archive, Spawn& its) {
  if (!its.kind.empty()) its.type = {};  // It is then neither used nor checked.
  archive(its.type, its.pos, its.velocity, its.yaw, its.pitch, its.uuid, its.health, its.fire_ticks,
          its.contents, its.item, its.age, its.pickup_delay, its.owner, its.scale, its.effects, its.equipment,
          its.attributes, its.modifiers, its.kind, its.food, its.saturation, its.experience, its.orbs,
          its.source, its.weapon, its.fuse, its.block);
  archive.flags(its.on_ground, its.no_gravity, its.invulnerable, its.frozen, its.ai, its.flying, its.baby,
                its.charged, its.usual_equipment, its.sitting, its.critical, its.collectable, its.stuck);
  archive.choice(its.game_mode, GameMode::Spectator);
  archive.choice(its.presence, Presence::Viewer);
}

void fields(Archive& archive, Fill& its) { archive(its.from, its.to, its.block, its.join); }
void fields(Archive& archive, SetSection& its) {
  Section section = archive.reading() ? Section() : section_of(its);
  archive(its.section, section);
  if (!archive.reading()) return;
  const Section::Blocks blocks = section.unpack();
  its.blocks.assign(blocks.begin(), blocks.end());
}
void fields(Archive& archive, ReplaceBlock& its) { archive(its.pos, its.from, its.to); }
void fields(Archive& archive, SetContents& its) { archive(its.pos, its.contents); }
void fields(Archive& archive, Explode& its) {
  archive(its.pos, its.power, its.source, its.hurts, its.uses_up_source);
  archive.choice(its.blocks, BlockDamage::SomeDrop);
}
void fields(Archive& archive, OneOfThese<Lightning, Toggle, Teleport, BreakBlock> auto& its) {
  archive(its.pos);
}
void fields(Archive& archive, Power& its) { archive(its.pos, its.on); }
void fields(Archive& archive, TakeIds& its) { archive(its.count); }
void fields(Archive& archive, Area& its) { archive(its.min_x, its.min_z, its.max_x, its.max_z); }
void fields(Archive& archive, DropChunks& its) { fields(archive, its.area); }
void fields(Archive& archive, SetLoaded& its) {
  fields(archive, its.area);
  archive(its.loaded);
}
void fields(Archive& archive, SetCrowdTiers& its) { archive(its.tiers.throttled, its.tiers.idle); }

void fields(Archive& archive, TeleportToPath& its) { archive(its.path, its.pos); }
void fields(Archive& archive, TeleportByChunks& its) { archive(its.offset); }
void fields(Archive& archive, TeleportRandomly& its) { archive(its.range); }
void fields(Archive& archive, Knockback& its) { archive(its.strength, its.direction_x, its.direction_z); }
void fields(Archive& archive, Damage& its) { archive(its.amount, its.type, its.attacker); }
void fields(Archive& archive, Heal& its) { archive(its.amount); }
void fields(Archive& archive, OneOfThese<Attack, Breed> auto& its) { archive(its.target); }
void fields(Archive& archive, Ignite& its) { archive(its.ticks); }
void fields(Archive& archive, AddEffect& its) { archive(its.effect); }
void fields(Archive& archive, RemoveEffect& its) { archive(its.type); }
void fields(Archive& archive, SetAttribute& its) { archive(its.base); }
void fields(Archive& archive, AddModifier& its) { archive(its.modifier); }
void fields(Archive& archive, RemoveModifier& its) { archive(its.attribute, its.id); }
void fields(Archive& archive, Equip& its) {
  archive(its.stack);
  archive.choice(its.slot, EquipmentSlot::Feet);
}
void fields(Archive& archive, SetDormant& its) { archive(its.dormant); }
void fields(Archive& archive, Remember& its) {
  archive(its.key);
  if (!archive.pass(its.value.has_value())) return;
  if (!its.value) its.value.emplace();
  transfer_choice(archive, *its.value, [&](auto& value) { archive(value); });
}

void fields(Archive& archive, Input& its) {
  archive.flags(its.keys.forward, its.keys.jump, its.keys.sprint, its.keys.sneak);
  archive(its.yaw, its.pitch);
}
void fields(Archive& archive, Interact& its) {
  archive(its.target);
  archive.choice(its.hand, Hand::Off);
}
void fields(Archive& archive, SelectSlot& its) { archive(its.slot); }
void fields(Archive& archive, DropItem& its) { archive(its.whole_stack); }
void fields(Archive& archive, UseItem& its) { archive.choice(its.hand, Hand::Off); }
void fields(Archive& archive, UseBlock& its) {
  archive(its.pos, its.face);
  archive.choice(its.hand, Hand::Off);
}
void fields(Archive& archive, Click& its) {
  archive(its.slot, its.button);
  archive.choice(its.mode, ClickMode::PickupAll);
}
void fields(Archive& archive, Give& its) { archive(its.stack); }
void fields(Archive& archive, GiveExperience& its) { archive(its.points); }
void fields(Archive& archive, SetGameMode& its) { archive.choice(its.mode, GameMode::Spectator); }
void fields(Archive& /*archive*/, OneOfThese<Remove, Charge, SwapHands, ReleaseItem, CloseScreen, Respawn,
                                             Shrink, Grow, Glide, LogOff> auto& /*its*/) {}

void fields(Archive& archive, Steer& its) { archive(its.by_client); }
void fields(Archive& archive, Move& its) { archive(its.pos, its.yaw, its.pitch, its.on_ground); }
void fields(Archive& archive, SetFlying& its) { archive(its.flying); }
void fields(Archive& archive, SetSlot& its) { archive(its.slot, its.stack); }
void fields(Archive& archive, LogOn& its) { archive(its.uuid); }
void fields(Archive& archive, SetTime& its) { archive(its.time); }
void fields(Archive& archive, Dig& its) {
  archive(its.pos);
  archive.choice(its.stage, DigStage::Finish);
}
void fields(Archive& archive, SetGameRules& its) {
  GameRules& rules = its.rules;
  archive(rules.max_entity_cramming);
  archive.flags(rules.natural_health_regeneration, rules.keep_inventory, rules.spawn_mobs);
}

void transfer_command(Archive& archive, RecordedCommand& recorded) {
  archive(recorded.chunk);
  transfer_choice(archive, recorded.command, [&](auto& which) {
    if constexpr (requires { which.entity; }) archive(which.entity);
    fields(archive, which);
  });
}

}  // namespace

void write_command(Archive& archive, Command command, const Path* chunk) {
  RecordedCommand recorded{std::move(command), chunk != nullptr ? std::optional(*chunk) : std::nullopt};
  transfer_command(archive, recorded);
}

RecordedCommand read_command(Archive& archive) {
  RecordedCommand recorded;
  transfer_command(archive, recorded);
  return recorded;
}

}  // namespace mobtick
