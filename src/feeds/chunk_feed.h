#pragma once

#include <memory>

#include "feeds/onlooker.h"

namespace mobtick::feeds {

/// Keeps each onlooker's chunks, light and blocks like those round its player.
class ChunkFeed {
 public:
  ChunkFeed();
  ~ChunkFeed();

  /// It must not move until it is removed.
  void add(Onlooker& onlooker);
  void remove(Onlooker& onlooker);

  /// After every step, so that it misses no change. It must be given each space's events() once.
  void note_tick(const Simulation& simulation);
  /// Twenty times a second, whether there has been no step or many. It sends the changes that it has noted
  /// and those in events_so_far(), and then new chunks, within a budget.
  void send(const Simulation& simulation);

  /// For the client's answer to a batch. The number may be any bits.
  void acknowledge(Onlooker& onlooker, float chunks_per_tick);
  /// Whether it has been sent the chunk that holds this position of its space.
  bool has_chunk_at(const Onlooker& onlooker, const Vec3& pos) const;

  struct Load {
    std::size_t chunks = 0;    ///< In memory: those in view, and a rim round them.
    std::size_t sections = 0;  ///< The different ones among those.
    int work = 0;              ///< Of the last send(), in units of about a microsecond.
  };
  Load load() const;

 private:
  struct Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mobtick::feeds
