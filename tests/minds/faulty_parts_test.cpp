// A user's sensor or behaviour may do anything; the simulation must go on.
#include <limits>
#include <stdexcept>

#include <fmt/format.h>

#include "puppets.h"

namespace mobtick::test {
namespace {

using FaultyParts = Puppets;

TEST_F(FaultyParts, CannotReadAnothersMind) {
  Handle other;
  add_sensor("pry", [&](Thought& thought) {
    const Mob seen = mob_of(thought.simulation(), other);
    log = {complaint_of([&] { seen.attack_target(); }), complaint_of([&] { seen.memories(); }),
           complaint_of([&] { seen.behaviours(); }), complaint_of([&] { seen.route(); }),
           complaint_of([&] { thought.simulation().hash(); })};
  });
  begin("sensors = [{ use = 'pry' }]");
  other = sim.spawn(entity("cow", {5, 64, 5}));
  EXPECT_THAT(log_of_step(), AllOf(::testing::SizeIs(5), Each(HasSubstr("only its own memory"))));
}

TEST_F(FaultyParts, ThatThrowAreReportedInTickOrderAndHoldNobodyUp) {
  def.threads = 3;
  def.checks = {.shuffle_rows = true, .tiny_tasks = true};
  add("fragile", {.run = [](Thought& thought) {
        if (thought.tick == 3) throw std::runtime_error("it broke");
        return true;
      }});
  begin("behaviours = [{ use = 'fragile' }]");
  for (int number = 1; number < 9; ++number) spawn_puppet(kMiddle + Vec3{2, 0, 0} * number);
  const Handle walker = sim.spawn(entity("cow", {0.5, 64, 9.5}));
  sim.apply(Remember{walker, "move_target", Vec3{30.5, 64, 9.5}});
  run(sim, 4);
  ASSERT_EQ(sim.events().refusals.size(), 9);
  for (int index = 0; index < 9; ++index)
    EXPECT_EQ(sim.events().refusals[index],
              "the mind of pig " + std::to_string(index + 1) + " failed: it broke");
  EXPECT_THAT(mob().behaviours(), IsEmpty());

  run(sim, 100);
  EXPECT_THAT(sim.events().refusals, IsEmpty());
  EXPECT_THAT(mob().behaviours(), ElementsAre("fragile"));
  EXPECT_GT(view(sim, walker).pos().x, 5);
}

TEST_F(FaultyParts, ThatThrowAsTheirMobDiesDoNotKeepItAlive) {
  add("fragile", {.stop = [](Thought&, Ending) { throw std::runtime_error("it broke"); }});
  begin("behaviours = [{ use = 'fragile', claims = ['move'] }]");
  sim.step();
  sim.apply(Damage{puppet, 100});
  sim.step();
  EXPECT_THAT(sim.events().refusals, ElementsAre(HasSubstr("it broke")));
  run(sim, 20);
  EXPECT_FALSE(sim.find(puppet));
}

TEST_F(FaultyParts, HaveTheirBadCommandsRefused) {
  add("clumsy", {.run = [](Thought& thought) {
        thought.then(Teleport{thought.self(), {std::nan(""), 64, 0}});
        thought.then(Attack{thought.self(), thought.self()});
        thought.then(Attack{thought.self(), Handle{999, 1}});
        thought.then(Breed{thought.self(), thought.self()});
        thought.then(Remember{thought.self(), "no:such", true});
        return false;
      }});
  begin("behaviours = [{ use = 'clumsy' }]");
  sim.step();
  EXPECT_EQ(sim.events().refusals.size(), 5);
  EXPECT_EQ(mob().pos(), kMiddle);
  EXPECT_EQ(mob().health(), 10);
}

void write_wild_values(Thought& thought) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  static constexpr std::array kNumbers{
      std::numeric_limits<double>::quiet_NaN(), kInfinity, -kInfinity, 1e300, -1e9, 3.0};
  const auto number = [&] { return kNumbers[static_cast<std::size_t>(thought.random() * kNumbers.size())]; };
  const auto place = [&] {
    return thought.random() < 0.5 ? Vec3{9, 64, 9} : Vec3{number(), number(), number()};
  };
  Memory& memory = thought.memory;
  for (const MemoryKey<Vec3>& key : {keys::kMoveTarget, keys::kLookTarget, keys::kMoveDirectionEnd}) {
    if (thought.random() < 0.3) memory.set(key, place());
  }
  memory.set(keys::kMoveSpeed, number());
  memory.set(keys::kMoveDirect, thought.random() < 0.3);
  memory.set(keys::kMoveQuarry, Handle{UINT32_MAX, 7});
  memory.set(keys::kAttackTarget, Handle{UINT32_MAX, 7});
  memory.set(keys::kHurtAt, INT64_MIN);
}

TEST_F(FaultyParts, DoNoHarmWithValuesThatAreNotFinite) {
  add_sensor("wild", write_wild_values);
  for (const char* base : {"walker", "swimmer", "flyer", "hoverer"}) {
    constexpr std::string_view kKind =
        "[[kind]]\nname = 'wild_{0}'\nextends = '{0}'\ntype = 'cod'\nsensors = [{{ use = 'wild' }}]";
    def.bestiary.define(fmt::format(kKind, base), "wild.toml");
  }
  sim = on_flat({blocks("water", {-20, 64, -20}, {0, 66, 20})}, def);
  std::vector<Handle> mobs;
  for (const char* kind : {"wild_walker", "wild_swimmer", "wild_flyer", "wild_hoverer"}) {
    for (const double x : {-5, 5})
      mobs.push_back(sim.spawn({.pos = {x, 64, 0}, .invulnerable = true, .kind = kind}));
  }
  run(sim, 200);
  for (const Handle handle : mobs) {
    const Mob wild = mob_of(sim, handle);
    EXPECT_LT((wild.pos() - kMiddle).length(), 1000) << wild.kind();
    EXPECT_TRUE(std::isfinite(wild.velocity().length() + wild.yaw())) << wild.kind();
  }
}

}  // namespace
}  // namespace mobtick::test
