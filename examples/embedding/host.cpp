// A small voxel game with its own blocks, threads and kind of mob. Its sapper walks over ice and a ledge to a
// wall, and sets off a charge there. The game's own storage then shows the hole.
#include <algorithm>
#include <array>
#include <future>
#include <iostream>
#include <map>
#include <thread>

#include "mobtick/simulation.h"

namespace {

using namespace mobtick;

// What the game had before it met Mobtick.

enum class Voxel : std::uint8_t { Empty, Rock, Glaze, Ledge, Mud };
using Brick = std::array<Voxel, 4096>;

class Level {
 public:
  Voxel& at(const BlockPos& pos) {
    return bricks_[{pos.x >> 4, pos.y >> 4, pos.z >> 4}][index_in_chunk(pos)];
  }
  const std::map<BlockPos, Brick>& bricks() const { return bricks_; }

  std::ptrdiff_t count(Voxel voxel) const {
    std::ptrdiff_t total = 0;
    for (const auto& [place, brick] : bricks_) total += std::ranges::count(brick, voxel);
    return total;
  }

 private:
  std::map<BlockPos, Brick> bricks_;
};

Level corridor() {
  Level level;
  for (int z = 0; z < 16; ++z) {
    for (int x = 0; x < 32; ++x) level.at({x, 0, z}) = x < 8 ? Voxel::Glaze : Voxel::Rock;
    level.at({12, 1, z}) = Voxel::Ledge;
    for (int y = 1; y < 5; ++y) level.at({26, y, z}) = Voxel::Mud;
  }
  return level;
}

// What it adds.

class Tasks final : public Executor {
 public:
  void start(std::function<void()> task) override {
    running_.push_back(std::async(std::launch::async, std::move(task)));
  }
  void wait() override { running_.clear(); }

 private:
  std::vector<std::future<void>> running_;
};

/// Joins the game's voxels to a world's states.
class Palette {
 public:
  explicit Palette(World& world)
      : states_{kAir, define_block(world, {}), define_block(world, {.friction = 0.95F}),
                define_block(world, {.shape = {{{0, 0, 0}, {1, 0.4, 1}}}}), parse_block("dirt")} {
  }  // One of Mobtick's own, so that a blast can break it.

  BlockState state_of(Voxel voxel) const { return states_.at(static_cast<std::size_t>(voxel)); }
  Voxel voxel_of(BlockState state) const {
    const auto* found = std::ranges::find(states_, state);
    return found == states_.end() ? Voxel::Empty : static_cast<Voxel>(found - states_.begin());
  }
  SetSection section_of(const BlockPos& place, const Brick& brick) const {
    SetSection section{place};
    for (const Voxel voxel : brick) section.blocks.push_back(state_of(voxel));
    return section;
  }

 private:
  std::array<BlockState, 5> states_;
};

/// Notes whether the mob is at its goal.
class SenseArrival final : public Sensor {
 public:
  SenseArrival(MemoryKey<Vec3> goal, MemoryKey<bool> arrived) : goal_(goal), arrived_(arrived) {}

  void sense(Thought& thought) const override {
    const Vec3 pos = thought.simulation().find(thought.self())->pos();
    thought.memory.set(arrived_, (thought.memory.get(goal_) - pos).length() < 1.5);
  }

 private:
  MemoryKey<Vec3> goal_;
  MemoryKey<bool> arrived_;
};

class Sap final : public Behaviour {
 public:
  Sap(MemoryKey<Vec3> goal, MemoryKey<bool> arrived) : goal_(goal), arrived_(arrived) {}

  std::uint8_t claims() const override { return kClaimMove; }
  bool should_start(Thought& thought) const override { return thought.memory.has(goal_); }

  bool run(Thought& thought) const override {
    const Vec3 goal = thought.memory.get(goal_);
    if (!thought.memory.get(arrived_)) {
      thought.memory.set(keys::kMoveTarget, goal);
      return true;
    }
    thought.then(Explode{.pos = goal, .power = 3, .source = thought.self(), .uses_up_source = true});
    return false;
  }

 private:
  MemoryKey<Vec3> goal_;
  MemoryKey<bool> arrived_;
};

Bestiary with_sapper() {
  Bestiary bestiary;
  const auto goal = bestiary.add_key<Vec3>("siege:goal");
  const auto arrived = bestiary.add_key<bool>("siege:arrived");
  bestiary.add_sensor("arrival", [=](Settings&) { return std::make_unique<SenseArrival>(goal, arrived); });
  bestiary.add_behaviour("sap", [=](Settings&) { return std::make_unique<Sap>(goal, arrived); });
  bestiary.define(R"(
    [[kind]]
    name = "sapper"
    extends = "walker"
    type = "husk"
    sensors = [{ use = "arrival", period = 5 }]
    behaviours = [{ use = "sap", priority = 50 }]
  )",
                  "sapper");
  return bestiary;
}

void play() {
  Level level = corridor();
  WorldPtr world = host_world();
  const Palette palette(*world);
  Tasks tasks;
  Simulation sim({.executor = &tasks, .bestiary = with_sapper()}, std::move(world));
  for (const auto& [place, brick] : level.bricks()) sim.apply(palette.section_of(place, brick));

  const Handle sapper = sim.spawn({.pos = {1.5, 1, 8.5}, .kind = "sapper"});
  // Orders may come from any thread, such as the network's.
  std::thread([&] { sim.queue(Remember{sapper, "siege:goal", Vec3{25.5, 1, 8.5}}); }).join();

  const FrameReader frames = sim.frames();
  const std::ptrdiff_t wall = level.count(Voxel::Mud);
  double reached = 0;
  while (sim.find(sapper) && sim.ticks() < 1000) {
    sim.step();
    for (const BlockChange& change : sim.events().blocks)
      level.at(change.pos) = palette.voxel_of(change.block);
    const FrameReader::Pin frame = frames.latest();
    for (const EntityFrame& entity : frame->entities) {
      if (entity.handle == sapper) reached = entity.pos.x;
    }
  }
  std::cout << "the sapper reached x = " << floor_int(reached) << " and broke "
            << wall - level.count(Voxel::Mud) << " blocks of the wall\n";
}

}  // namespace

int main() {
  try {
    play();
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
  }
}
