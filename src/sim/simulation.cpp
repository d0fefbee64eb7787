#include "mobtick/simulation.h"

#include "core/fail.h"
#include "sim/realm.h"
#include "sim/restore.h"

namespace mobtick {

Simulation::Simulation(const SimulationDef& def, WorldPtr world) {
  if (!world) fail("a simulation needs a world");
  const World::Luggage luggage = std::exchange(world->luggage, {});
  realm_ = std::make_unique<Realm>(def, std::move(world));
  state_ = &realm_->home();
  unpack(*realm_, luggage);
}

Simulation::Simulation(const Snapshot& snapshot, const SimulationDef& def)
    : realm_(resume(snapshot, def)), state_(&realm_->home()) {}

Simulation::Simulation(SimState& space) : state_(&space) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

const SimulationDef& Simulation::def() const { return state_->def; }
std::int64_t Simulation::ticks() const { return state_->ticks; }
std::int32_t Simulation::next_id() const { return state_->entities.next_id(); }
const Events& Simulation::events_so_far() const { return state_->gathering; }
const Events& Simulation::events() const { return state_->finished; }

}  // namespace mobtick
