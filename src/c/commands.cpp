// A C++ command that has no C form here, or that gains a field, does not compile.
#include "c/commands.h"

#include <array>
#include <utility>

#include "c/from_c.h"
#include "c/to_c.h"

namespace mobtick::c {

MOBTICK_FIELDS(ReplaceBlock, pos, from, to);
MOBTICK_FIELDS(SetContents, pos, contents);
MOBTICK_FIELDS(Explode, pos, power, blocks, source, hurts, uses_up_source);
MOBTICK_FIELDS(Lightning, pos);
MOBTICK_FIELDS(SetGameRules, rules);
MOBTICK_FIELDS(SetTime, time);
MOBTICK_FIELDS(SetCrowdTiers, tiers);
MOBTICK_FIELDS(Power, pos, on);
MOBTICK_FIELDS(Toggle, pos);
MOBTICK_FIELDS(TakeIds, count);
MOBTICK_FIELDS(SetLoaded, area, loaded);
MOBTICK_FIELDS(DropChunks, area);
MOBTICK_FIELDS(Teleport, entity, pos);
MOBTICK_FIELDS(Remove, entity);
MOBTICK_FIELDS(Shrink, entity);
MOBTICK_FIELDS(Grow, entity);
MOBTICK_FIELDS(TeleportToPath, entity, path, pos);
MOBTICK_FIELDS(TeleportByChunks, entity, offset);
MOBTICK_FIELDS(TeleportRandomly, entity, range);
MOBTICK_FIELDS(Knockback, entity, strength, direction_x, direction_z);
MOBTICK_FIELDS(Heal, entity, amount);
MOBTICK_FIELDS(Attack, entity, target);
MOBTICK_FIELDS(Ignite, entity, ticks);
MOBTICK_FIELDS(Charge, entity);
MOBTICK_FIELDS(AddEffect, entity, effect);
MOBTICK_FIELDS(RemoveEffect, entity, type);
MOBTICK_FIELDS(SetAttribute, entity, base);
MOBTICK_FIELDS(AddModifier, entity, modifier);
MOBTICK_FIELDS(RemoveModifier, entity, attribute, id);
MOBTICK_FIELDS(Equip, entity, slot, stack);
MOBTICK_FIELDS(Remember, entity, key, value);
MOBTICK_FIELDS(SetDormant, entity, dormant);
MOBTICK_FIELDS(Breed, entity, target);
MOBTICK_FIELDS(Input, entity, keys, yaw, pitch);
MOBTICK_FIELDS(Steer, entity, by_client);
MOBTICK_FIELDS(Move, entity, pos, yaw, pitch, on_ground);
MOBTICK_FIELDS(SetFlying, entity, flying);
MOBTICK_FIELDS(Glide, entity);
MOBTICK_FIELDS(SelectSlot, entity, slot);
MOBTICK_FIELDS(SwapHands, entity);
MOBTICK_FIELDS(DropItem, entity, whole_stack);
MOBTICK_FIELDS(UseItem, entity, hand);
MOBTICK_FIELDS(ReleaseItem, entity);
MOBTICK_FIELDS(UseBlock, entity, pos, face, hand);
MOBTICK_FIELDS(Interact, entity, target, hand);
MOBTICK_FIELDS(BreakBlock, entity, pos);
MOBTICK_FIELDS(Dig, entity, pos, stage);
MOBTICK_FIELDS(Click, entity, mode, slot, button);
MOBTICK_FIELDS(CloseScreen, entity);
MOBTICK_FIELDS(Give, entity, stack);
MOBTICK_FIELDS(SetSlot, entity, slot, stack);
MOBTICK_FIELDS(GiveExperience, entity, points);
MOBTICK_FIELDS(SetGameMode, entity, mode);
MOBTICK_FIELDS(Respawn, entity);
MOBTICK_FIELDS(LogOff, entity);
MOBTICK_FIELDS(LogOn, uuid);

namespace {

/// Where a command is in mobtick_command::as, and the type that says so.
template <class Cpp>
struct Member;

#define MOBTICK_MEMBER(Cpp, type, member)                        \
  template <>                                                    \
  struct Member<Cpp> {                                           \
    static constexpr mobtick_command_type kType = type;          \
    static auto& of(auto& command) { return command.as.member; } \
  }

MOBTICK_MEMBER(Spawn, MOBTICK_COMMAND_SPAWN, spawn);
MOBTICK_MEMBER(Fill, MOBTICK_COMMAND_FILL, fill);
MOBTICK_MEMBER(SetSection, MOBTICK_COMMAND_SET_SECTION, set_section);
MOBTICK_MEMBER(ReplaceBlock, MOBTICK_COMMAND_REPLACE_BLOCK, replace_block);
MOBTICK_MEMBER(SetContents, MOBTICK_COMMAND_SET_CONTENTS, set_contents);
MOBTICK_MEMBER(Explode, MOBTICK_COMMAND_EXPLODE, explode);
MOBTICK_MEMBER(Lightning, MOBTICK_COMMAND_LIGHTNING, lightning);
MOBTICK_MEMBER(SetGameRules, MOBTICK_COMMAND_SET_GAME_RULES, set_game_rules);
MOBTICK_MEMBER(SetTime, MOBTICK_COMMAND_SET_TIME, set_time);
MOBTICK_MEMBER(SetCrowdTiers, MOBTICK_COMMAND_SET_CROWD_TIERS, set_crowd_tiers);
MOBTICK_MEMBER(Power, MOBTICK_COMMAND_POWER, power);
MOBTICK_MEMBER(Toggle, MOBTICK_COMMAND_TOGGLE, toggle);
MOBTICK_MEMBER(TakeIds, MOBTICK_COMMAND_TAKE_IDS, take_ids);
MOBTICK_MEMBER(SetLoaded, MOBTICK_COMMAND_SET_LOADED, set_loaded);
MOBTICK_MEMBER(DropChunks, MOBTICK_COMMAND_DROP_CHUNKS, drop_chunks);
MOBTICK_MEMBER(Teleport, MOBTICK_COMMAND_TELEPORT, teleport);
MOBTICK_MEMBER(Remove, MOBTICK_COMMAND_REMOVE, remove);
MOBTICK_MEMBER(Shrink, MOBTICK_COMMAND_SHRINK, shrink);
MOBTICK_MEMBER(Grow, MOBTICK_COMMAND_GROW, grow);
MOBTICK_MEMBER(TeleportToPath, MOBTICK_COMMAND_TELEPORT_TO_PATH, teleport_to_path);
MOBTICK_MEMBER(TeleportByChunks, MOBTICK_COMMAND_TELEPORT_BY_CHUNKS, teleport_by_chunks);
MOBTICK_MEMBER(TeleportRandomly, MOBTICK_COMMAND_TELEPORT_RANDOMLY, teleport_randomly);
MOBTICK_MEMBER(Knockback, MOBTICK_COMMAND_KNOCKBACK, knockback);
MOBTICK_MEMBER(Damage, MOBTICK_COMMAND_DAMAGE, damage);
MOBTICK_MEMBER(Heal, MOBTICK_COMMAND_HEAL, heal);
MOBTICK_MEMBER(Attack, MOBTICK_COMMAND_ATTACK, attack);
MOBTICK_MEMBER(Ignite, MOBTICK_COMMAND_IGNITE, ignite);
MOBTICK_MEMBER(Charge, MOBTICK_COMMAND_CHARGE, charge);
MOBTICK_MEMBER(AddEffect, MOBTICK_COMMAND_ADD_EFFECT, add_effect);
MOBTICK_MEMBER(RemoveEffect, MOBTICK_COMMAND_REMOVE_EFFECT, remove_effect);
MOBTICK_MEMBER(SetAttribute, MOBTICK_COMMAND_SET_ATTRIBUTE, set_attribute);
MOBTICK_MEMBER(AddModifier, MOBTICK_COMMAND_ADD_MODIFIER, add_modifier);
MOBTICK_MEMBER(RemoveModifier, MOBTICK_COMMAND_REMOVE_MODIFIER, remove_modifier);
MOBTICK_MEMBER(Equip, MOBTICK_COMMAND_EQUIP, equip);
MOBTICK_MEMBER(Remember, MOBTICK_COMMAND_REMEMBER, remember);
MOBTICK_MEMBER(SetDormant, MOBTICK_COMMAND_SET_DORMANT, set_dormant);
MOBTICK_MEMBER(Breed, MOBTICK_COMMAND_BREED, breed);
MOBTICK_MEMBER(Input, MOBTICK_COMMAND_INPUT, input);
MOBTICK_MEMBER(Steer, MOBTICK_COMMAND_STEER, steer);
MOBTICK_MEMBER(Move, MOBTICK_COMMAND_MOVE, move);
MOBTICK_MEMBER(SetFlying, MOBTICK_COMMAND_SET_FLYING, set_flying);
MOBTICK_MEMBER(Glide, MOBTICK_COMMAND_GLIDE, glide);
MOBTICK_MEMBER(SelectSlot, MOBTICK_COMMAND_SELECT_SLOT, select_slot);
MOBTICK_MEMBER(SwapHands, MOBTICK_COMMAND_SWAP_HANDS, swap_hands);
MOBTICK_MEMBER(DropItem, MOBTICK_COMMAND_DROP_ITEM, drop_item);
MOBTICK_MEMBER(UseItem, MOBTICK_COMMAND_USE_ITEM, use_item);
MOBTICK_MEMBER(ReleaseItem, MOBTICK_COMMAND_RELEASE_ITEM, release_item);
MOBTICK_MEMBER(UseBlock, MOBTICK_COMMAND_USE_BLOCK, use_block);
MOBTICK_MEMBER(Interact, MOBTICK_COMMAND_INTERACT, interact);
MOBTICK_MEMBER(BreakBlock, MOBTICK_COMMAND_BREAK_BLOCK, break_block);
MOBTICK_MEMBER(Dig, MOBTICK_COMMAND_DIG, dig);
MOBTICK_MEMBER(Click, MOBTICK_COMMAND_CLICK, click);
MOBTICK_MEMBER(CloseScreen, MOBTICK_COMMAND_CLOSE_SCREEN, close_screen);
MOBTICK_MEMBER(Give, MOBTICK_COMMAND_GIVE, give);
MOBTICK_MEMBER(SetSlot, MOBTICK_COMMAND_SET_SLOT, set_slot);
MOBTICK_MEMBER(GiveExperience, MOBTICK_COMMAND_GIVE_EXPERIENCE, give_experience);
MOBTICK_MEMBER(SetGameMode, MOBTICK_COMMAND_SET_GAME_MODE, set_game_mode);
MOBTICK_MEMBER(Respawn, MOBTICK_COMMAND_RESPAWN, respawn);
MOBTICK_MEMBER(LogOff, MOBTICK_COMMAND_LOG_OFF, log_off);
MOBTICK_MEMBER(LogOn, MOBTICK_COMMAND_LOG_ON, log_on);

template <class Cpp>
void init_as(mobtick_command& command) {
  command = {.ready = kReady<mobtick_command>, .type = Member<Cpp>::kType};
  auto& member = Member<Cpp>::of(command);
  member = defaults<Cpp, std::remove_reference_t<decltype(member)>>();
}

template <class Cpp>
Command read_as(const mobtick_command& command, const Simulation* simulation) {
  Cpp cpp = FromC("command", simulation).to<Cpp>(Member<Cpp>::of(command));
  if (simulation != nullptr) {
    // Unlike an attacker or a source, these cannot be nobody.
    if constexpr (requires { cpp.entity; }) find_entity(*simulation, cpp.entity);
    if constexpr (requires { cpp.target; }) find_entity(*simulation, cpp.target);
  }
  return cpp;
}

struct CommandForm {
  void (*init)(mobtick_command&);
  Command (*read)(const mobtick_command&, const Simulation*);
};

template <class... Commands>
constexpr auto forms_of(std::type_identity<std::variant<Commands...>> /*all*/) {
  static_assert(sizeof...(Commands) == MOBTICK_COMMAND_TYPES);
  std::array<CommandForm, MOBTICK_COMMAND_TYPES> forms{};
  ((forms[Member<Commands>::kType] = {init_as<Commands>, read_as<Commands>}), ...);
  return forms;
}

const CommandForm& form_of(mobtick_command_type type) {
  static constexpr auto kForms = forms_of(std::type_identity<Command>());
  if (type < 0 || type >= MOBTICK_COMMAND_TYPES) reject<InputError>("there is no command number {}", type);
  return kForms[type];
}

}  // namespace

Command read_command(const mobtick_command& command, const Simulation* simulation) {
  require_ready(command);
  return form_of(command.type).read(command, simulation);
}

std::vector<Command> read_valid_commands(const mobtick_command* commands, std::size_t count) {
  std::vector<Command> valid;
  for (const mobtick_command& command : array_of(commands, count, "commands")) {
    try {
      valid.push_back(read_command(command, nullptr));
      validate(valid.back());
    } catch (const InputError& error) {
      reject<InputError>("command {}: {}", &command - commands, error.what());
    }
  }
  return valid;
}

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_command_init(mobtick_command* command, mobtick_command_type type) {
  return guarded([&] { form_of(type).init(*not_null(command, "command")); });
}

mobtick_status mobtick_spawn_init(mobtick_spawn* spawn) {
  return guarded([&] { *not_null(spawn, "spawn") = defaults<Spawn, mobtick_spawn>(); });
}
