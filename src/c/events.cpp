#include "c/objects.h"

namespace mobtick::c {

MOBTICK_FIELDS(Who, handle, id, type);
MOBTICK_FIELDS(BlockChange, pos, block);
MOBTICK_FIELDS(Dispensed, pos, entity);
MOBTICK_FIELDS(Reloaded, before, entity, uuid);
MOBTICK_FIELDS(Removal, entity, cause, merged_into);
MOBTICK_FIELDS(Hurt, victim, attacker, type, amount, absorbed, blocked, critical);
MOBTICK_FIELDS(Death, victim, killer, type);
MOBTICK_FIELDS(Sound, type, pos);
MOBTICK_FIELDS(Explosion, pos, power, blocks);
MOBTICK_FIELDS(Pickup, player, taken, count);
MOBTICK_FIELDS(ItemEvent, player, item, count);
MOBTICK_FIELDS(Advanced, player, advancement);
MOBTICK_FIELDS(Events, blocks, spawns, dispensed, reloaded, travels, removals, hurts, deaths, sounds,
               explosions, lightning, pickups, consumed, crafted, advancements, refusals);

}  // namespace mobtick::c

using namespace mobtick::c;

mobtick_status mobtick_sim_events(mobtick_sim sim, mobtick_events* events) {
  return guarded([&] {
    const auto object = lease_simulation(sim);
    if (!object->events)
      object->events = object->lent_events.afresh<mobtick_events>(object->simulation().events());
    *not_null(events, "events") = *object->events;
  });
}
