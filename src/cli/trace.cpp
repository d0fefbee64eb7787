#include "cli/trace.h"

#include "cli/trace_entity.h"

namespace mobtick {
namespace {

std::string_view name_of(RemovalCause cause) {
  switch (cause) {
    case RemovalCause::Merged:
      return "merged";
    case RemovalCause::Despawned:
      return "despawned";
    case RemovalCause::Destroyed:
      return "destroyed";
    case RemovalCause::Void:
      return "void";
    case RemovalCause::Died:
      return "died";
    case RemovalCause::PickedUp:
      return "picked_up";
    case RemovalCause::Unloaded:
      return "unloaded";
    case RemovalCause::Spent:
      return "spent";
    case RemovalCause::Commanded:
      break;
  }
  return "command";
}

}  // namespace

TraceWriter::TraceWriter(const TraceOptions& options, Runner& runner)
    : options_(options), runner_(runner), out_(options.file, runner.roster()) {}

void TraceWriter::write_tick() {
  const Simulation& simulation = runner_.simulation();
  const Events& events = simulation.events();
  tick_ = simulation.ticks() - 1;
  write_refusals();
  for (const Simulation* space : simulation.spaces()) write_events_in(*space);
  write_ids();
  for (const Who& spawned : events.spawns) {
    if (begin_event_of("spawn", spawned)) out_.end_line();
  }
  write_harm(events);
  write_gains(events);
  write_removals(events);

  if (tick_ % options_.every != 0) return;
  for (const Entity& entity : options_.all ? simulation.entities() : runner_.roster().all(simulation)) {
    out_.begin_line(tick_);
    write_entity(out_, entity);
    if (is_explained(entity)) write_mind(out_, simulation, entity.as_mob().value());
    out_.end_line();
  }
}

void TraceWriter::write_refusals() {
  for (const Refusal& refusal : runner_.mishaps().of_last_tick()) {
    begin_event("refusal");
    out_.text("reason", refusal.reason);
    if (refusal.line != 0) out_.whole("line", refusal.line);
    out_.end_line();
  }
}

void TraceWriter::write_events_in(const Simulation& space) {
  const Events& events = space.events();
  for (const Vec3& pos : events.lightning) {
    begin_event("lightning");
    out_.place(space, pos);
    out_.end_line();
  }
  for (const Explosion& explosion : events.explosions) {
    begin_event("explosion");
    out_.place(space, explosion.pos);
    out_.decimal("power", explosion.power);
    out_.whole("blocks", explosion.blocks);
    out_.end_line();
  }
  for (const BlockChange& change : events.blocks) {
    begin_event("block");
    out_.place(space, change.pos);
    out_.block("block", change.block);
    out_.end_line();
  }
  for (const Sound& sound : events.sounds) {
    begin_event("sound");
    out_.word("sound", name_of(sound.type));
    out_.place(space, sound.pos);
    out_.end_line();
  }
}

void TraceWriter::write_ids() {
  for (const IdClaim& claim : runner_.ids_of_last_tick()) {
    begin_event("ids");
    out_.whole("first", claim.first);
    out_.whole("count", claim.count);
    out_.word("by", claim.by);
    if (claim.type) out_.word("of", name_of(*claim.type));
    if (claim.line != 0) out_.whole("line", claim.line);
    if (claim.machine) out_.place(*claim.space, *claim.machine);
    out_.end_line();
  }
}

void TraceWriter::write_harm(const Events& events) {
  for (const Hurt& hurt : events.hurts) {
    if (!begin_event_of("hurt", hurt.victim, "attacker", hurt.attacker)) continue;
    out_.word("cause", name_of(hurt.type));
    out_.decimal("amount", hurt.amount);
    if (hurt.absorbed > 0) out_.decimal("absorbed", hurt.absorbed);
    if (hurt.blocked > 0) out_.decimal("blocked", hurt.blocked);
    if (hurt.critical) out_.truth("critical", true);
    out_.end_line();
  }
  for (const Death& death : events.deaths) {
    if (!begin_event_of("death", death.victim, "killer", death.killer)) continue;
    out_.word("cause", name_of(death.type));
    out_.end_line();
  }
}

void TraceWriter::write_gains(const Events& events) {
  for (const Pickup& pickup : events.pickups) {
    if (!begin_event_of("pickup", pickup.player, "taken", pickup.taken)) continue;
    out_.whole("count", pickup.count);
    out_.end_line();
  }
  write_item_events("consumed", events.consumed);
  write_item_events("crafted", events.crafted);
  for (const Advanced& advanced : events.advancements) {
    if (!begin_event_of("advancement", advanced.player)) continue;
    out_.text("advancement", advanced.advancement);
    out_.end_line();
  }
}

void TraceWriter::write_item_events(std::string_view event, const std::vector<ItemEvent>& all) {
  for (const ItemEvent& each : all) {
    if (!begin_event_of(event, each.player)) continue;
    out_.word("item", name_of(each.item));
    out_.whole("count", each.count);
    out_.end_line();
  }
}

void TraceWriter::write_removals(const Events& events) {
  for (const Removal& removal : events.removals) {
    if (!begin_event_of("removed", removal.entity)) continue;
    out_.word("cause", name_of(removal.cause));
    if (removal.cause == RemovalCause::Merged) out_.whole("merged_into", removal.merged_into);
    out_.end_line();
  }
}

bool TraceWriter::is_explained(const Entity& entity) const {
  if (options_.explained.empty() || !entity.as_mob()) return false;
  const std::string* name = runner_.roster().name_of(entity.handle());
  return name != nullptr && std::ranges::contains(options_.explained, *name);
}

void TraceWriter::begin_event(std::string_view event) {
  out_.begin_line(tick_);
  out_.word("event", event);
}

bool TraceWriter::begin_event_of(std::string_view event, const Who& subject, std::string_view role,
                                 const Who& other) {
  const auto is_named = [&](const Who& who) { return runner_.roster().name_of(who.handle) != nullptr; };
  if (!options_.all && !is_named(subject) && !is_named(other)) return false;
  begin_event(event);
  out_.identity(subject);
  if (other) {
    out_.begin_object(role);
    out_.identity(other);
    out_.end_object();
  }
  return true;
}

}  // namespace mobtick
