// The Python form of events.
#pragma once

#include "values.h"

namespace mobtick::python {

void describe(auto& io, Who& it) { io.as("events.Who")("handle", it.handle)("id", it.id)("type", it.type); }

/// None for nobody.
template <>
struct Convert<Who> {
  static nb::object write(const Who& who) { return who ? AsRecord<Who>::write(who) : nb::none(); }
};

void describe(auto& io, BlockChange& it) { io.as("events.BlockChange")("pos", it.pos)("block", it.block); }
void describe(auto& io, Removal& it) {
  io.as("events.Removal")("entity", it.entity)("cause", it.cause)("merged_into", it.merged_into);
}
void describe(auto& io, Hurt& it) {
  io.as("events.Hurt")("victim", it.victim)("attacker", it.attacker)("type", it.type)("amount", it.amount);
  io("absorbed", it.absorbed)("blocked", it.blocked)("critical", it.critical);
}
void describe(auto& io, Death& it) {
  io.as("events.Death")("victim", it.victim)("killer", it.killer)("type", it.type);
}
void describe(auto& io, Sound& it) { io.as("events.Sound")("type", it.type)("pos", it.pos); }
void describe(auto& io, Explosion& it) {
  io.as("events.Explosion")("pos", it.pos)("power", it.power)("blocks", it.blocks);
}
void describe(auto& io, Pickup& it) {
  io.as("events.Pickup")("player", it.player)("taken", it.taken)("count", it.count);
}
void describe(auto& io, ItemEvent& it) {
  io.as("events.ItemEvent")("player", it.player)("item", it.item)("count", it.count);
}
void describe(auto& io, Dispensed& it) { io.as("events.Dispensed")("pos", it.pos)("entity", it.entity); }
void describe(auto& io, Reloaded& it) {
  io.as("events.Reloaded")("before", it.before)("entity", it.entity)("uuid", it.uuid);
}
void describe(auto& io, Advanced& it) {
  io.as("events.Advanced")("player", it.player)("advancement", it.advancement);
}
void describe(auto& io, Events& it) {
  io.as("events.Events")("blocks", it.blocks)("spawns", it.spawns)("dispensed", it.dispensed);
  io("reloaded", it.reloaded)("travels", it.travels)("removals", it.removals)("hurts", it.hurts);
  io("deaths", it.deaths)("sounds", it.sounds)("explosions", it.explosions)("lightning", it.lightning);
  io("pickups", it.pickups)("consumed", it.consumed)("crafted", it.crafted)("advancements", it.advancements);
  io("refusals", it.refusals);
}

}  // namespace mobtick::python
