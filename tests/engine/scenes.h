// Short ways to set up the scenes of tests.
#pragma once

#include <ostream>
#include <string_view>
#include <thread>
#include <vector>

#include "core/random.h"
#include "mobtick/simulation.h"

namespace mobtick {

std::ostream& operator<<(std::ostream& out, const Vec3& vector);
std::ostream& operator<<(std::ostream& out, const BlockPos& pos);

namespace test {

Fill blocks(std::string_view block, const BlockPos& from, const BlockPos& to);
Fill block(std::string_view block, const BlockPos& pos);
Spawn entity(std::string_view type, const Vec3& pos, const Vec3& velocity = {});
Spawn invulnerable_player(const Vec3& pos);
Spawn item(std::string_view item, int count, const Vec3& pos, const Vec3& velocity = {});

WorldPtr world_of(Terrain terrain, const std::vector<Fill>& fills, std::optional<int> size = {});
/// The ground's surface is at y = 64.
Simulation on_flat(const std::vector<Fill>& fills = {}, const SimulationDef& def = {});
Simulation in_void(const std::vector<Fill>& fills = {}, const SimulationDef& def = {});

void run(Simulation& sim, int ticks);
/// Replaces it with one that is resumed from its snapshot.
void resume(Simulation& sim);
/// Throws if the entity is gone.
Entity view(const Simulation& sim, Handle handle);

/// A yard on flat ground, across section borders, for random scenes to play in.
inline constexpr BlockPos kYardFrom{-7, 62, -7};
inline constexpr BlockPos kYardTo{6, 67, 6};
/// A few blocks of any of the kinds that physics treats differently, somewhere in the yard.
Fill random_fill(Random& random);
Vec3 random_point(Random& random);
/// Mostly stacks that can merge, in heaps, some about to despawn.
Spawn random_item(Random& random);

/// Gives every task a thread of its own, however few cores there are.
class ThreadPerTask final : public Executor {
 public:
  void start(std::function<void()> task) override {
    threads_.emplace_back(std::move(task));
    ++started_;
  }
  void wait() override { threads_.clear(); }
  int started() const { return started_; }

 private:
  std::vector<std::jthread> threads_;
  int started_ = 0;
};

}  // namespace test
}  // namespace mobtick
