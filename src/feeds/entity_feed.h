#pragma once

#include <memory>
#include <optional>

#include "feeds/onlooker.h"

namespace mobtick::feeds {

struct Tracking {
  int most = 1024;  ///< Entities for each onlooker: players first, and then the nearest.
};

/// Shows each onlooker the entities near its player, and what befalls them. Each update is encoded once for
/// all who see it.
class EntityFeed {
 public:
  explicit EntityFeed(const Tracking& tracking);
  ~EntityFeed();

  /// It must not move until it is removed. Every onlooker must have been sent its player's entry in the
  /// player list; the feed sends those of other players, who have no client, itself.
  void add(Onlooker& onlooker);
  void remove(Onlooker& onlooker);

  /// After every step: sends its hurts, deaths, pickups, sounds, explosions and lightning.
  void note_tick(const Simulation& simulation);
  /// Twenty times a second, whether there has been no step or many: sends what has come, gone, moved or
  /// changed. An onlooker is also sent the metadata and attributes of its own player.
  void send(const Simulation& simulation);

  /// Shows those who see the player an arm's swing.
  void swing(Handle player, Hand hand);
  /// The entity that the onlooker knows by this id, if it is being shown one.
  std::optional<Handle> find(const Onlooker& onlooker, std::int32_t id) const;
  std::size_t tracked_by(const Onlooker& onlooker) const;

 private:
  struct Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mobtick::feeds
