#pragma once

#include <list>

#include "feeds/entity_watcher.h"

namespace mobtick::feeds::watching {

/// Tells onlookers of what happens in an instant, and leaves nothing for one who missed it to catch up on.
class Herald {
 public:
  Herald(Roster& roster, std::list<Watcher>& watchers);

  void tell_of_tick(const Realm& realm);
  void tell_of_swing(Handle entity, Hand hand);

 private:
  /// One who is in the space that is being told of.
  struct Listener {
    Watcher* watcher = nullptr;
    Vec3 pos;
    bool hurt = false;
    int left = 0;  // How many more of this kind of event it takes in this tick.
  };
  enum class Whom : std::uint8_t { Others, AlsoItsPlayer };

  template <class Write>
  void tell_of_entity(Seat seat, Whom whom, protocol::PlayOut id, Write write);
  void tell_of_status(Seat seat, int status);
  void tell_of_hurt(const Realm& realm, const Hurt& hurt);
  void tell_of_pickup(const Realm& realm, const Pickup& pickup);

  void gather_listeners(const SimState& space, const Events& home);
  void allow(int events);
  template <class Hears, class Write>
  void tell_of_place(const Vec3& pos, double range, protocol::PlayOut id, Hears hears, Write write);
  void tell_of_sounds(const Events& events);
  void tell_of_explosions(const Events& events);
  void tell_of_lightning(const SimState& space);

  Roster& roster_;
  std::list<Watcher>& watchers_;
  std::vector<int> damage_ids_;  // By DamageType.
  std::vector<Listener> listeners_;
  protocol::Frames packet_;
  std::uint64_t sounds_ = 0;  // So far, which seeds the next.
  std::uint32_t bolts_ = 0;
};

}  // namespace mobtick::feeds::watching
