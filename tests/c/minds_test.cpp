#include <cmath>
#include <functional>

#include "courier.h"
#include "scene.h"

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CMinds : public testing::Test {
 protected:
  void SetUp() override {
    EXPECT_OK(mobtick_bestiary_create(&def.bestiary));
    EXPECT_OK(add_courier_parts(def.bestiary, &couriers));
  }
  void TearDown() override {
    EXPECT_OK(mobtick_bestiary_destroy(def.bestiary));
    EXPECT_EQ(couriers.parts, 0);
  }

  mobtick_status define(const std::string& parts) const {
    const std::string toml = "[[kind]]\nname = 'courier'\nextends = 'walker'\ntype = 'fox'\n" + parts;
    return mobtick_bestiary_define(def.bestiary, toml.c_str(), "kinds.toml");
  }

  /// Couriers then have a sensor that calls `sense`.
  void define_sensing() {
    const mobtick_sensor_def sensor{{"probe", &sense}, [](const mobtick_call* call) {
                                      return (*static_cast<decltype(sense)*>(call->user))(*call);
                                    }};
    EXPECT_OK(mobtick_bestiary_add_sensor(def.bestiary, &sensor));
    EXPECT_OK(define("sensors = [{ use = 'probe', period = 1 }]"));
  }

  static mobtick_spawn courier(double x = 0.5) {
    mobtick_spawn spawn = spawn_of("fox", {x, 64, 0.5});
    spawn.kind = "courier";
    return spawn;
  }

  mobtick_sim_def def = usual_def();
  Couriers couriers{};
  std::function<mobtick_status(const mobtick_call&)> sense;
};

TEST_F(CMinds, AKindWrittenInCSensesAndGoesHome) {
  EXPECT_OK(define(R"(sensors = [{ use = "count", period = 1 }]
                      behaviours = [{ use = "go_home", priority = 30, leash = 12 }])"));
  EXPECT_EQ(couriers.parts, 1);
  const Scene scene(def);
  const mobtick_entity fox = scene.add_many(courier(25.5), 3)[0];
  mobtick_command remember = command_of(MOBTICK_COMMAND_REMEMBER);
  remember.as.remember = {fox, "post:home", {MOBTICK_VALUE_POS, {.pos = {0.5, 64, 0.5}}}};
  EXPECT_OK(scene.apply(remember));
  scene.step();

  mobtick_value others;
  mobtick_bool is_set = 0;
  EXPECT_OK(mobtick_entity_recall(scene.sim, fox, couriers.neighbours, &others, &is_set));
  EXPECT_EQ(std::tuple(is_set, others.type, others.as.whole), std::tuple(1, MOBTICK_VALUE_WHOLE, 2));
  for (int tick = 0; tick < 500 && scene.state(fox).pos.x > 1.5; ++tick) scene.step();
  EXPECT_LE(scene.state(fox).pos.x, 1.5);
}

TEST_F(CMinds, CallbacksGiveOneHashOnAnyNumberOfThreads) {
  sense = [&](const mobtick_call& call) {
    mobtick_value home{MOBTICK_VALUE_POS, {.pos = {0, 64, 0}}};
    mobtick_view_random(call.view, &home.as.pos.x);
    const mobtick_command scratch = damage_to(call.self, static_cast<float>(home.as.pos.x));
    return mobtick_memory_set(call.view, couriers.home, &home) + mobtick_view_then(call.view, &scratch, 1);
  };
  define_sensing();
  std::vector<std::uint64_t> hashes;
  for (const int threads : {1, 4}) {
    def.threads = threads;
    const Scene scene(def);
    const std::vector foxes = scene.add_many(courier(), 2000);
    scene.step(3);
    EXPECT_THAT(scene.refusals(), testing::IsEmpty());
    EXPECT_LT(scene.state(foxes.back()).living.health, 10);
    hashes.push_back(scene.hash());
  }
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST_F(CMinds, AWrongSettingFailsTheDefinitionWithItsLine) {
  EXPECT_FAILS(define("behaviours = [{ use = 'go_home', leash = 100 }]"), MOBTICK_BAD_INPUT, "kinds.toml:5");
  EXPECT_FAILS(define("behaviours = [{ use = 'go_home', key = 'post:neighbours' }]"), MOBTICK_BAD_INPUT,
               "post:neighbours");
  EXPECT_FAILS(define("behaviours = [{ use = 'go_home', leach = 3 }]"), MOBTICK_BAD_INPUT, "leach");
}

TEST_F(CMinds, ACallbackCannotChangeItsSimulationAndItsViewGoesStale) {
  define_sensing();
  const Scene scene(def);
  std::vector<mobtick_status> statuses;
  mobtick_sim kept = 0;
  sense = [&](const mobtick_call& call) {
    kept = call.view;
    const mobtick_command removal = removal_of(call.self);
    const mobtick_spawn cow = spawn_of("cow");
    for (const mobtick_sim sim : {scene.sim, call.view}) {
      statuses.insert(statuses.end(),
                      {mobtick_sim_step(sim), mobtick_sim_apply(sim, &removal, 1, nullptr),
                       mobtick_sim_spawn(sim, &cow, 1, nullptr, nullptr), mobtick_sim_destroy(sim)});
    }
    return MOBTICK_OK;
  };
  scene.add(courier());
  scene.step();
  EXPECT_EQ(statuses, std::vector<mobtick_status>(8, MOBTICK_MISUSE));
  EXPECT_EQ(scene.population(), 1U);

  mobtick_clock clock;
  mobtick_value value;
  EXPECT_EQ(mobtick_sim_clock(kept, &clock), MOBTICK_STALE_HANDLE);
  EXPECT_EQ(mobtick_memory_get(kept, couriers.home, &value, nullptr), MOBTICK_STALE_HANDLE);
}

TEST_F(CMinds, AFailedCallbackIsAmongTheRefusals) {
  define_sensing();
  mobtick_bestiary other = 0;
  mobtick_key foreign = 0;
  const mobtick_key_def flag{"other:flag", {MOBTICK_VALUE_FLAG}};
  EXPECT_OK(mobtick_bestiary_create(&other));
  EXPECT_OK(mobtick_bestiary_add_key(other, &flag, &foreign));
  EXPECT_OK(mobtick_bestiary_destroy(other));
  const Scene scene(def);
  scene.add(courier());

  const auto refusals_for = [&](mobtick_key key, mobtick_value value) {
    sense = [=](const mobtick_call& call) { return mobtick_memory_set(call.view, key, &value); };
    scene.step();
    return scene.refusals();
  };
  EXPECT_THAT(refusals_for(couriers.home, flag.fallback), ElementsAre(HasSubstr("not of the key's type")));
  EXPECT_THAT(refusals_for(couriers.home, {MOBTICK_VALUE_POS, {.pos = {NAN}}}),
              ElementsAre(HasSubstr("finite")));
  EXPECT_THAT(refusals_for(1'000'000, flag.fallback), ElementsAre(HasSubstr("no memory key")));
  EXPECT_THAT(refusals_for(foreign, flag.fallback), ElementsAre(HasSubstr("bestiary")));
  sense = [](const mobtick_call& /*call*/) { return -7; };
  scene.step();
  EXPECT_THAT(scene.refusals(), ElementsAre(HasSubstr("returned -7")));
}

TEST_F(CMinds, AComputedKeyIsWorkedOutWhenItIsRead) {
  const mobtick_key_def clock{"post:clock",
                              {MOBTICK_VALUE_WHOLE, {.whole = 100}},
                              [](const mobtick_call* call, mobtick_value* value) -> mobtick_status {
                                value->as.whole += call->tick;
                                return MOBTICK_OK;
                              }};
  mobtick_key key = 0;
  EXPECT_OK(mobtick_bestiary_add_key(def.bestiary, &clock, &key));
  const Scene scene(def);
  const mobtick_entity cow = scene.add(spawn_of("cow"));
  scene.step(3);
  mobtick_value value;
  mobtick_bool is_set = 1;
  EXPECT_OK(mobtick_entity_recall(scene.sim, cow, key, &value, &is_set));
  EXPECT_EQ(std::tuple(value.as.whole, is_set), std::tuple(103, 0));
}

TEST(CHooks, TheyChangeBlowsAndGiveCommandsAndKeepTheTypesOthers) {
  float factor = 0.5;
  const mobtick_hooks hooks{
      .type = type_of(MOBTICK_ENTITY_TYPES, "creeper"),
      .user = &factor,
      .damage = [](const mobtick_call* call, const mobtick_damage* damage, float* amount) -> mobtick_bool {
        *amount *= *static_cast<float*>(call->user);
        return damage->amount > 1;
      },
      .death =
          [](const mobtick_call* call) {
            const mobtick_command blast = command_of(MOBTICK_COMMAND_EXPLODE);
            EXPECT_OK(mobtick_view_then(call->view, &blast, 1));
          }};
  mobtick_sim_def def = usual_def();
  def.hooks = {&hooks, 1};
  const Scene scene(def);
  const std::vector creepers = scene.add_many(spawn_of("creeper"), 3);

  EXPECT_OK(scene.apply(damage_to(creepers[0], 1)));
  EXPECT_OK(scene.apply(damage_to(creepers[0], 8)));
  EXPECT_EQ(scene.state(creepers[0]).living.health, 16);
  EXPECT_OK(scene.apply(damage_to(creepers[1], 100)));
  factor = NAN;
  EXPECT_OK(scene.apply(damage_to(creepers[2], 8)));
  EXPECT_EQ(scene.state(creepers[2]).living.health, 12);
  factor = 0;
  mobtick_command strike = command_of(MOBTICK_COMMAND_LIGHTNING);
  strike.as.lightning.pos = {0.5, 64, 0.5};
  EXPECT_OK(scene.apply(strike));
  scene.step();
  EXPECT_TRUE(scene.state(creepers[0]).living.charged);
  EXPECT_EQ(scene.events().explosions.count, 1U);
  EXPECT_THAT(scene.refusals(), ElementsAre(HasSubstr("finite")));
}

}  // namespace
