#include "commands.h"

namespace mobtick::python {

// The world.

void describe(auto& io, Fill& it) {
  io.as("commands.Fill")("start", it.from)("end", it.to)("block", it.block)("join", it.join);
}
void describe(auto& io, SetSection& it) {
  io.as("commands.SetSection")("section", it.section)("blocks", it.blocks);
}
void describe(auto& io, ReplaceBlock& it) {
  io.as("commands.ReplaceBlock")("pos", it.pos)("old", it.from)("new", it.to);
}
void describe(auto& io, SetContents& it) {
  io.as("commands.SetContents")("pos", it.pos)("contents", it.contents);
}
void describe(auto& io, Explode& it) {
  io.as("commands.Explode")("pos", it.pos)("power", it.power)("blocks", it.blocks)("source", it.source);
  io("hurts", it.hurts)("uses_up_source", it.uses_up_source);
}
void describe(auto& io, Lightning& it) { io.as("commands.Lightning")("pos", it.pos); }
void describe(auto& io, SetGameRules& it) { io.as("commands.SetGameRules")("rules", it.rules); }
void describe(auto& io, SetTime& it) { io.as("commands.SetTime")("time", it.time); }
void describe(auto& io, SetCrowdTiers& it) { io.as("commands.SetCrowdTiers")("tiers", it.tiers); }

// Machines.

void describe(auto& io, Power& it) { io.as("commands.Power")("pos", it.pos)("on", it.on); }
void describe(auto& io, Toggle& it) { io.as("commands.Toggle")("pos", it.pos); }
void describe(auto& io, TakeIds& it) { io.as("commands.TakeIds")("count", it.count); }
void describe(auto& io, DropChunks& it) { io.as("commands.DropChunks")("area", it.area); }
void describe(auto& io, SetLoaded& it) { io.as("commands.SetLoaded")("area", it.area)("loaded", it.loaded); }

// Any entity.

void describe(auto& io, Teleport& it) { io.as("commands.Teleport")("entity", it.entity)("pos", it.pos); }
void describe(auto& io, Remove& it) { io.as("commands.Remove")("entity", it.entity); }
void describe(auto& io, Shrink& it) { io.as("commands.Shrink")("entity", it.entity); }
void describe(auto& io, Grow& it) { io.as("commands.Grow")("entity", it.entity); }
void describe(auto& io, TeleportToPath& it) {
  io.as("commands.TeleportToPath")("entity", it.entity)("path", it.path)("pos", it.pos);
}
void describe(auto& io, TeleportByChunks& it) {
  io.as("commands.TeleportByChunks")("entity", it.entity)("offset", it.offset);
}

// Living things.

void describe(auto& io, TeleportRandomly& it) {
  io.as("commands.TeleportRandomly")("entity", it.entity)("range", it.range);
}
void describe(auto& io, Knockback& it) {
  io.as("commands.Knockback")("entity", it.entity)("strength", it.strength)("direction_x", it.direction_x);
  io("direction_z", it.direction_z);
}
void describe(auto& io, Damage& it) {
  io.as("commands.Damage")("entity", it.entity)("amount", it.amount)("type", it.type);
  io("attacker", it.attacker);
}
void describe(auto& io, Heal& it) { io.as("commands.Heal")("entity", it.entity)("amount", it.amount); }
void describe(auto& io, Attack& it) { io.as("commands.Attack")("entity", it.entity)("target", it.target); }
void describe(auto& io, Ignite& it) { io.as("commands.Ignite")("entity", it.entity)("ticks", it.ticks); }
void describe(auto& io, Charge& it) { io.as("commands.Charge")("entity", it.entity); }
void describe(auto& io, AddEffect& it) {
  io.as("commands.AddEffect")("entity", it.entity)("effect", it.effect);
}
void describe(auto& io, RemoveEffect& it) {
  io.as("commands.RemoveEffect")("entity", it.entity)("type", it.type);
}
void describe(auto& io, SetAttribute& it) {
  io.as("commands.SetAttribute")("entity", it.entity)("attribute", it.base.attribute);
  io("value", it.base.value);
}
void describe(auto& io, AddModifier& it) {
  io.as("commands.AddModifier")("entity", it.entity)("modifier", it.modifier);
}
void describe(auto& io, RemoveModifier& it) {
  io.as("commands.RemoveModifier")("entity", it.entity)("attribute", it.attribute)("id", it.id);
}
void describe(auto& io, Equip& it) {
  io.as("commands.Equip")("entity", it.entity)("slot", it.slot)("stack", it.stack);
}

// Mobs.

void describe(auto& io, Remember& it) {
  io.as("commands.Remember")("entity", it.entity)("key", it.key)("value", it.value);
}
void describe(auto& io, SetDormant& it) {
  io.as("commands.SetDormant")("entity", it.entity)("dormant", it.dormant);
}
void describe(auto& io, Breed& it) { io.as("commands.Breed")("entity", it.entity)("target", it.target); }

// Players.

void describe(auto& io, Input& it) {
  io.as("commands.Input")("entity", it.entity)("forward", it.keys.forward)("jump", it.keys.jump);
  io("sprint", it.keys.sprint)("sneak", it.keys.sneak)("yaw", it.yaw)("pitch", it.pitch);
}
void describe(auto& io, Steer& it) {
  io.as("commands.Steer")("entity", it.entity)("by_client", it.by_client);
}
void describe(auto& io, Move& it) {
  io.as("commands.Move")("entity", it.entity)("pos", it.pos)("yaw", it.yaw)("pitch", it.pitch);
  io("on_ground", it.on_ground);
}
void describe(auto& io, SetFlying& it) {
  io.as("commands.SetFlying")("entity", it.entity)("flying", it.flying);
}
void describe(auto& io, Glide& it) { io.as("commands.Glide")("entity", it.entity); }
void describe(auto& io, SelectSlot& it) {
  io.as("commands.SelectSlot")("entity", it.entity)("slot", it.slot);
}
void describe(auto& io, SwapHands& it) { io.as("commands.SwapHands")("entity", it.entity); }
void describe(auto& io, DropItem& it) {
  io.as("commands.DropItem")("entity", it.entity)("whole_stack", it.whole_stack);
}
void describe(auto& io, UseItem& it) { io.as("commands.UseItem")("entity", it.entity)("hand", it.hand); }
void describe(auto& io, ReleaseItem& it) { io.as("commands.ReleaseItem")("entity", it.entity); }
void describe(auto& io, UseBlock& it) {
  io.as("commands.UseBlock")("entity", it.entity)("pos", it.pos)("face", it.face)("hand", it.hand);
}
void describe(auto& io, Interact& it) {
  io.as("commands.Interact")("entity", it.entity)("target", it.target)("hand", it.hand);
}
void describe(auto& io, BreakBlock& it) { io.as("commands.BreakBlock")("entity", it.entity)("pos", it.pos); }
void describe(auto& io, Dig& it) {
  io.as("commands.Dig")("entity", it.entity)("pos", it.pos)("stage", it.stage);
}
void describe(auto& io, Click& it) {
  io.as("commands.Click")("entity", it.entity)("slot", it.slot)("mode", it.mode)("button", it.button);
}
void describe(auto& io, CloseScreen& it) { io.as("commands.CloseScreen")("entity", it.entity); }
void describe(auto& io, Give& it) { io.as("commands.Give")("entity", it.entity)("stack", it.stack); }
void describe(auto& io, SetSlot& it) {
  io.as("commands.SetSlot")("entity", it.entity)("slot", it.slot)("stack", it.stack);
}
void describe(auto& io, GiveExperience& it) {
  io.as("commands.GiveExperience")("entity", it.entity)("points", it.points);
}
void describe(auto& io, SetGameMode& it) {
  io.as("commands.SetGameMode")("entity", it.entity)("mode", it.mode);
}
void describe(auto& io, Respawn& it) { io.as("commands.Respawn")("entity", it.entity); }
void describe(auto& io, LogOff& it) { io.as("commands.LogOff")("entity", it.entity); }
void describe(auto& io, LogOn& it) { io.as("commands.LogOn")("uuid", it.uuid); }

// Spawning. The type is read as a kind, which read_spawn() looks up.

void describe(auto& io, Spawn& it) {
  io.as("commands.Spawn")("type", it.kind)("pos", it.pos)("velocity", it.velocity)("yaw", it.yaw);
  io("pitch", it.pitch)("on_ground", it.on_ground)("no_gravity", it.no_gravity);
  io("invulnerable", it.invulnerable)("frozen", it.frozen)("uuid", it.uuid)("health", it.health);
  io("fire_ticks", it.fire_ticks)("contents", it.contents)("item", it.item)("age", it.age);
  io("pickup_delay", it.pickup_delay)("owner", it.owner)("ai", it.ai)("flying", it.flying)("baby", it.baby);
  io("charged", it.charged)("scale", it.scale)("effects", it.effects)("equipment", it.equipment);
  io("attributes", it.attributes)("modifiers", it.modifiers)("usual_equipment", it.usual_equipment);
  io("sitting", it.sitting)("game_mode", it.game_mode)("food", it.food)("saturation", it.saturation);
  io("experience", it.experience)("orbs", it.orbs)("source", it.source)("weapon", it.weapon);
  io("critical", it.critical)("collectable", it.collectable)("stuck", it.stuck)("fuse", it.fuse);
  io("block", it.block)("presence", it.presence);
}

namespace {

/// Learns a record's class, and passes over its fields.
struct ClassNamer {
  ClassNamer& as(const char* class_name) {
    name = class_name;
    return *this;
  }
  ClassNamer& operator()(const char* /*name*/, const auto& /*value*/) { return *this; }

  std::string name;
};

template <class Each>
std::pair<std::string, Command> blank_command() {
  Each blank;
  ClassNamer namer;
  describe(namer, blank);
  return {namer.name, blank};
}

template <class... All>
std::map<std::string, Command> blank_commands(std::type_identity<std::variant<All...>> /*all*/) {
  return {blank_command<All>()...};
}

}  // namespace

Spawn read_spawn(nb::handle fields, const Bestiary& bestiary) {
  auto spawn = from_python<Spawn>(fields);
  spawn.type = bestiary.type_of(spawn.kind);
  if (spawn.kind == name_of(spawn.type)) spawn.kind.clear();
  return spawn;
}

Command read_command(nb::handle name, nb::handle fields, const Bestiary& bestiary) {
  static const auto blanks = blank_commands(std::type_identity<Command>());
  const auto found = blanks.find("commands." + from_python<std::string>(name));
  if (found == blanks.end()) refuse_type(name, "the name of a command");
  if (std::holds_alternative<Spawn>(found->second)) return read_spawn(fields, bestiary);
  Command command = found->second;
  std::visit([&](auto& which) { read_into(fields, which); }, command);
  return command;
}

}  // namespace mobtick::python
