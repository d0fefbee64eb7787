// A simulation that is made and read through mobtick.h alone.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "mobtick.h"

#define EXPECT_OK(call) EXPECT_EQ(call, MOBTICK_OK) << mobtick_error_message()
#define EXPECT_FAILS(call, status, words) expect_failure(call, status, words, __LINE__)

inline void expect_failure(mobtick_status status, mobtick_status expected, const char* words, int line) {
  EXPECT_EQ(status, expected) << "at line " << line;
  EXPECT_THAT(mobtick_error_message(), testing::HasSubstr(words)) << "at line " << line;
}

template <class List>
auto items_of(const List& list) {
  return std::span(list.items, list.count);
}

inline mobtick_type type_of(mobtick_registry registry, const char* name) {
  mobtick_type type = 0;
  EXPECT_OK(mobtick_type_parse(registry, name, &type));
  return type;
}

inline mobtick_sim_def usual_def() {
  mobtick_sim_def def;
  EXPECT_OK(mobtick_sim_def_init(&def));
  return def;
}

inline mobtick_world flat_world() {
  mobtick_world world = 0;
  EXPECT_OK(mobtick_world_generate(MOBTICK_TERRAIN_FLAT, 0, 0, &world));
  return world;
}

inline mobtick_spawn spawn_of(const char* type, mobtick_vec3 pos = {0.5, 64, 0.5}) {
  mobtick_spawn spawn;
  EXPECT_OK(mobtick_spawn_init(&spawn));
  spawn.type = type_of(MOBTICK_ENTITY_TYPES, type);
  spawn.pos = pos;
  return spawn;
}

inline mobtick_command command_of(mobtick_command_type type) {
  mobtick_command command;
  EXPECT_OK(mobtick_command_init(&command, type));
  return command;
}

inline mobtick_command damage_to(mobtick_entity entity, float amount) {
  mobtick_command command = command_of(MOBTICK_COMMAND_DAMAGE);
  command.as.damage.entity = entity;
  command.as.damage.amount = amount;
  return command;
}

inline mobtick_command removal_of(mobtick_entity entity) {
  mobtick_command command = command_of(MOBTICK_COMMAND_REMOVE);
  command.as.remove.entity = entity;
  return command;
}

struct Scene {
  explicit Scene(const mobtick_sim_def& def = usual_def(), mobtick_world world = flat_world()) {
    EXPECT_OK(mobtick_sim_create(&def, world, &sim));
  }
  explicit Scene(mobtick_sim made) : sim(made) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  ~Scene() { EXPECT_OK(mobtick_sim_destroy(sim)); }

  mobtick_entity add(const mobtick_spawn& spawn) const {
    mobtick_entity entity = 0;
    EXPECT_OK(mobtick_sim_spawn(sim, &spawn, 1, &entity, nullptr));
    return entity;
  }
  /// In rows of 50, a block apart.
  std::vector<mobtick_entity> add_many(mobtick_spawn spawn, int count) const {
    std::vector<mobtick_spawn> spawns(count, spawn);
    for (int i = 0; i < count; ++i) {
      const int row = i / 50;
      spawns[i].pos = {spawn.pos.x + i % 50, spawn.pos.y, spawn.pos.z + row};
    }
    std::vector<mobtick_entity> entities(count);
    EXPECT_OK(mobtick_sim_spawn(sim, spawns.data(), count, entities.data(), nullptr));
    return entities;
  }
  mobtick_status apply(const mobtick_command& command) const {
    return mobtick_sim_apply(sim, &command, 1, nullptr);
  }
  void step(int ticks = 1) const {
    for (int tick = 0; tick < ticks; ++tick) EXPECT_OK(mobtick_sim_step(sim));
  }
  mobtick_entity_state state(mobtick_entity entity) const {
    mobtick_entity_state read{};
    EXPECT_OK(mobtick_entity_read(sim, &entity, 1, &read, nullptr));
    return read;
  }
  mobtick_events events() const {
    mobtick_events read{};
    EXPECT_OK(mobtick_sim_events(sim, &read));
    return read;
  }
  std::vector<std::string> refusals() const {
    const auto lines = items_of(events().refusals);
    return {lines.begin(), lines.end()};
  }
  std::size_t population() const {
    std::size_t count = 0;
    EXPECT_OK(mobtick_sim_entities(sim, nullptr, 0, &count));
    return count;
  }
  std::uint64_t hash() const {
    std::uint64_t read = 0;
    EXPECT_OK(mobtick_sim_hash(sim, &read));
    return read;
  }

  mobtick_sim sim = 0;
};
