#include "scenes.h"

#include <array>

#include <fmt/format.h>

namespace mobtick {

std::ostream& operator<<(std::ostream& out, const Vec3& vector) {
  return out << fmt::format("({}, {}, {})", vector.x, vector.y, vector.z);
}

std::ostream& operator<<(std::ostream& out, const BlockPos& pos) { return out << pos.corner(); }

namespace test {

Fill blocks(std::string_view block, const BlockPos& from, const BlockPos& to) {
  return {from, to, parse_block(block)};
}

Fill block(std::string_view block, const BlockPos& pos) { return blocks(block, pos, pos); }

Spawn entity(std::string_view type, const Vec3& pos, const Vec3& velocity) {
  return {.type = parse_entity_type(type), .pos = pos, .velocity = velocity};
}

Spawn invulnerable_player(const Vec3& pos) {
  Spawn player = entity("player", pos);
  player.invulnerable = true;
  return player;
}

Spawn item(std::string_view item, int count, const Vec3& pos, const Vec3& velocity) {
  Spawn spawn = entity("item", pos, velocity);
  spawn.item = {parse_item(item), count};
  return spawn;
}

WorldPtr world_of(Terrain terrain, const std::vector<Fill>& fills, std::optional<int> size) {
  WorldPtr world = generate_world(terrain, 0, size);
  build(*world, fills);
  return world;
}

Simulation on_flat(const std::vector<Fill>& fills, const SimulationDef& def) {
  return Simulation(def, world_of(Terrain::Flat, fills));
}

Simulation in_void(const std::vector<Fill>& fills, const SimulationDef& def) {
  return Simulation(def, world_of(Terrain::Void, fills));
}

void run(Simulation& sim, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) sim.step();
}

void resume(Simulation& sim) { sim = Simulation(sim.snapshot(), sim.def()); }

Entity view(const Simulation& sim, Handle handle) { return sim.find(handle).value(); }

Fill random_fill(Random& random) {
  // clang-format off
  static constexpr std::array kBlocks{
      "air", "air", "air", "stone", "stone", "stone", "ice", "blue_ice", "slime_block", "honey_block", "soul_sand",
      "oak_slab", "oak_slab[type=top]", "oak_slab[waterlogged=true]", "oak_stairs", "oak_fence", "cobblestone_wall",
      "glass_pane", "white_carpet", "red_bed", "ladder", "scaffolding", "cobweb", "powder_snow", "sweet_berry_bush",
      "water", "water", "water[level=3]", "water[level=7]", "water[level=8]", "lava", "lava[level=4]", "fire",
      "bubble_column[drag=false]", "bubble_column[drag=true]", "cactus", "bamboo", "hopper[enabled=false]", "oak_trapdoor[open=true]",
      "piston[extended=true,facing=east]", "piston_head[facing=east]"};
  // clang-format on
  const BlockPos from = cell_of(random_point(random)).below();
  const BlockPos size{random.between(0, 3), random.between(0, 1), random.between(0, 3)};
  return blocks(kBlocks[random.below(kBlocks.size())], from, from + size);
}

Vec3 random_point(Random& random) {
  const Vec3 size = (kYardTo - kYardFrom).corner();
  return kYardFrom.corner() + Vec3{0, 1, 0} + size.scaled({random.unit(), random.unit(), random.unit()});
}

Spawn random_item(Random& random) {
  constexpr std::array kItems{"redstone", "redstone", "redstone", "ender_pearl", "netherite_ingot"};
  const std::string_view name = kItems[random.below(kItems.size())];
  const int most = name == "ender_pearl" ? 16 : random.one_in(3) ? 64 : 6;
  const auto jitter = [&](double size) {
    return Vec3{random.unit() - 0.5, random.unit() - 0.5, random.unit() - 0.5} * size;
  };
  const Vec3 pos = random.one_in(2) ? random_point(random) : Vec3{0, 65, 0} + jitter(2);
  Spawn spawn = item(name, random.between(1, most), pos);
  if (!random.one_in(3)) spawn.velocity = jitter(random.one_in(8) ? 6 : 0.4);
  if (random.one_in(4))
    spawn.age = random.one_in(8) ? kAgeless : 6000 - 40 * random.between(0, 3) + random.between(-1, 1);
  if (random.one_in(3)) spawn.pickup_delay = random.one_in(8) ? kNeverPickedUp : random.between(0, 100);
  spawn.no_gravity = random.one_in(30);
  return spawn;
}

}  // namespace test
}  // namespace mobtick
