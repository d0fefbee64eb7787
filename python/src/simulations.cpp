#include <nanobind/ndarray.h>

#include "binding.h"
#include "commands.h"
#include "events.h"
#include "mobtick/save.h"
#include "mobtick/scenario.h"

namespace mobtick::python {

template <>
struct Convert<Bestiary> {
  static void read(nb::handle toml, Bestiary& bestiary) {
    bestiary.define(from_python<std::string>(toml), "<text>");
  }
};

template <>
struct Convert<Snapshot> {
  static void read(nb::handle source, Snapshot& snapshot) {
    if (!nb::isinstance(source, class_named("snapshot.Snapshot"))) refuse_type(source, "a Snapshot");
    const nb::object data = source.attr("data");
    if (!nb::isinstance<nb::bytes>(data)) refuse_type(data, "bytes");
    const auto bytes = nb::borrow<nb::bytes>(data);
    snapshot = {from_python<int>(source.attr("format")), {bytes.c_str(), bytes.size()}};
  }
  static nb::object write(const Snapshot& snapshot) {
    return class_named("snapshot.Snapshot")(snapshot.format,
                                            nb::bytes(snapshot.bytes.data(), snapshot.bytes.size()));
  }
};

void describe(auto& io, SimulationDef& it) {
  io.as("simulation.Settings")("seed", it.seed)("first_entity_id", it.first_entity_id)("rules", it.rules);
  io("difficulty", it.difficulty)("time", it.time)("game_rules", it.game_rules)("crowd", it.crowd);
  io("push", it.push)("threads", it.threads)("kinds", it.bestiary);
  io("view_radii", it.tree.radii)("view_budget", it.tree.budget);
}

void describe(auto& io, ScenarioOptions& it) {
  io.as("scenario.ScenarioRun")("parameters", it.parameters)("seed", it.seed)("ticks", it.ticks);
  io("phase", it.phase)("threads", it.threads)("replay", it.replay);
}

void describe(auto& io, ExpectationResult& it) {
  io.as("scenario.Expectation")("line", it.line)("label", it.label)("held", it.held);
  io("expected", it.expected)("observed", it.observed);
}

void describe(auto& io, BlockHit& it) {
  io.as("values.BlockHit")("block", it.block)("point", it.point)("normal", it.normal);
}

namespace {

using File = std::filesystem::path;
using Positions = nb::ndarray<const double, nb::shape<-1, 3>, nb::device::cpu>;
using Handles = nb::ndarray<std::uint64_t, nb::ndim<1>, nb::device::cpu>;

/// A simulation by itself, or one that a scenario drives.
class Engine {
 public:
  explicit Engine(std::variant<Simulation, ScenarioRun> source)
      : source_(std::move(source)), bestiary_(sim().def().bestiary) {}

  Simulation& sim() {
    auto* driven = std::get_if<ScenarioRun>(&source_);
    return driven != nullptr ? driven->simulation() : std::get<Simulation>(source_);
  }
  ScenarioRun& run() { return std::get<ScenarioRun>(source_); }

  /// Stops early once a slice of time is used up. Returns how many ticks it ran.
  std::int64_t step(std::int64_t most) {
    const WithoutGil released;
    const auto deadline = std::chrono::steady_clock::now() + kSlice;
    std::int64_t done = 0;
    do {
      std::visit([](auto& source) { source.step(); }, source_);
    } while (++done < most && std::chrono::steady_clock::now() < deadline);
    return done;
  }

  nb::object spawn(nb::handle fields, nb::handle chunk) {
    const Spawn entity = read_spawn(fields, bestiary_);
    const auto path = from_python<std::optional<Path>>(chunk);
    return to_python(path ? sim().spawn(entity, *path) : sim().spawn(entity));
  }

  void spawn_many(nb::handle fields, const Positions& positions, const Handles& handles) {
    if (handles.size() != positions.shape(0)) throw InputError("each position needs a place for its handle");
    Spawn entity = read_spawn(fields, bestiary_);
    const WithoutGil released;
    validate(entity);
    const auto at_each = [&](const char* consequence, const auto& act) {
      for (std::size_t row = 0; row < handles.size(); ++row) {
        entity.pos = {positions(row, 0), positions(row, 1), positions(row, 2)};
        try {
          act(row);
        } catch (const InputError& error) {
          throw InputError("row " + std::to_string(row) + ": " + error.what() + consequence);
        }
      }
    };
    at_each("", [&](std::size_t) { validate(entity); });
    at_each("; those before it were spawned",
            [&](std::size_t row) { handles(row) = number_of(sim().spawn(entity)); });
  }

  nb::object apply(nb::handle name, nb::handle fields, nb::handle chunk) {
    const Command command = read_command(name, fields, bestiary_);
    const auto path = from_python<std::optional<Path>>(chunk);
    return to_python(path ? sim().apply(command, *path) : sim().apply(command));
  }

  void queue(nb::handle name, nb::handle fields) {
    Command command = read_command(name, fields, bestiary_);
    validate(command);
    sim().queue(std::move(command));
  }

  void save(nb::handle file, nb::handle names) {
    Saver saver(from_python<File>(file));
    auto by_uuid = from_python<EntityNames>(names);
    const WithoutGil released;
    if (auto* driven = std::get_if<ScenarioRun>(&source_)) {
      for (const Entity& entity : sim().entities()) {
        if (const auto name = driven->name_of(entity.handle()); !name.empty())
          by_uuid.try_emplace(entity.uuid(), name);
      }
    }
    saver.start(sim(), std::move(by_uuid));
    saver.finish();
  }

 private:
  std::variant<Simulation, ScenarioRun> source_;
  Bestiary bestiary_;  ///< A copy, which queue() may read during a step.
};

/// Returns the engine, and notices.
nb::tuple start_engine(StartingWorld& start, nb::handle settings) {
  const auto def = from_python<SimulationDef>(settings);
  start.blocks();
  Simulation sim(def, std::move(start.world));
  std::vector<std::string> notices = start.notices;
  for (const Spawn& entity : std::exchange(start.entities, {})) {
    try {
      sim.spawn(entity);
    } catch (const InputError& error) {
      notices.push_back("left out a loaded " + std::string(name_of(entity.type)) + ": " + error.what());
    }
  }
  return nb::make_tuple(Engine(std::move(sim)), to_python(notices));
}

Engine resume_engine(nb::handle snapshot, nb::handle settings) {
  const auto state = from_python<Snapshot>(snapshot);
  const auto def = from_python<SimulationDef>(settings);
  return without_gil([&] { return Engine(Simulation(state, def)); });
}

/// Returns the engine, and the names that the save holds.
nb::tuple open_saved_engine(nb::handle path, nb::handle settings) {
  const auto file = from_python<File>(path);
  SavedWorld saved = without_gil([&] { return open_save(file); });
  read_into(settings, saved.def);
  EntityNames names;
  for (const auto& [uuid, entity] : saved.named) names[uuid] = entity.name;
  return nb::make_tuple(Engine(Simulation(saved.def, std::move(saved.world))), to_python(names));
}

Engine open_scenario(nb::handle path, nb::handle text, nb::handle options) {
  const auto file = from_python<File>(path);
  const auto toml = from_python<std::optional<std::string>>(text);
  const auto how = from_python<ScenarioOptions>(options);
  return without_gil([&] { return Engine(toml ? ScenarioRun(*toml, file, how) : ScenarioRun(file, how)); });
}

/// A method that takes and returns Python's form of what `Query` does.
template <auto Query, class... Arguments>
nb::object ask(Engine& engine, std::conditional_t<true, nb::handle, Arguments>... arguments) {
  return to_python(std::invoke(Query, engine.sim(), from_python<Arguments>(arguments)...));
}

nb::object first_entity_hit(Engine& engine, nb::handle from, nb::handle to, nb::handle ignore) {
  const std::optional<EntityHit> hit = engine.sim().raycast_entities(
      from_python<Vec3>(from), from_python<Vec3>(to), from_python<Handle>(ignore));
  if (!hit) return nb::none();
  return nb::make_tuple(to_python(hit->entity.handle()), to_python(hit->point));
}

nb::object stacks_at(Engine& engine, nb::handle pos) {
  const std::span<const StoredStack> stacks = engine.sim().contents_at(from_python<BlockPos>(pos));
  return to_python(std::vector(stacks.begin(), stacks.end()));
}

void bind_queries(nb::class_<Engine>& engine) {
  engine.def("ticks", ask<&Simulation::ticks>)
      .def("time_of_day", ask<&Simulation::time_of_day>)
      .def("next_id", ask<&Simulation::next_id>)
      .def("events", ask<&Simulation::events>)
      .def("hash", ask<&Simulation::hash>)
      .def("census", ask<&Simulation::census>)
      .def("not_simulated", ask<&Simulation::not_simulated>)
      .def("block_at", ask<&Simulation::block_at, BlockPos>)
      .def("surface_at", ask<&Simulation::surface_at, int, int>)
      .def("raycast_blocks", ask<&Simulation::raycast_blocks, Vec3, Vec3>)
      .def("raycast_entities", first_entity_hit, nb::arg("start"), nb::arg("end"), nullable("ignore"))
      .def("contents_at", stacks_at);

  engine.def("entities", [](Engine& self) { return handles_of(self.sim().entities()); });
  engine.def("entities_in", [](Engine& self, nb::handle box) {
    return handles_of(self.sim().entities_in(from_python<Box>(box)));
  });
  engine.def("exists", [](Engine& self, nb::handle entity) {
    return self.sim().find(from_python<Handle>(entity)).has_value();
  });
  engine.def("read", [](Engine& self, nb::handle entity, nb::handle name) {
    return read_property(self.sim(), from_python<Handle>(entity), from_python<std::string>(name));
  });
  engine.def("attribute", [](Engine& self, nb::handle entity, nb::handle name) {
    return read_attribute(self.sim(), from_python<Handle>(entity), from_python<Attribute>(name));
  });
}

void bind_scenarios(nb::class_<Engine>& engine) {
  engine.def("length", [](Engine& self) { return to_python(self.run().length()); });
  engine.def("expectations", [](Engine& self) { return to_python(self.run().expectations()); });
  engine.def("notices", [](Engine& self) { return to_python(self.run().notices()); });
  engine.def("named", [](Engine& self, nb::handle name) {
    return handles_of(self.run().named(from_python<std::string>(name)));
  });
  engine.def("name_of", [](Engine& self, nb::handle entity) {
    return to_python(self.run().name_of(from_python<Handle>(entity)));
  });
  engine.def("write_replay", [](Engine& self, nb::handle path) {
    const auto page = from_python<File>(path);
    without_gil([&] { self.run().write_replay(page); });
  });
}

void bind_snapshots(nb::module_& module, nb::class_<Engine>& engine) {
  engine.def("snapshot",
             [](Engine& self) { return to_python(without_gil([&] { return self.sim().snapshot(); })); });
  module.def("read_snapshot", [](nb::handle path) {
    const auto file = from_python<File>(path);
    return to_python(without_gil([&] { return read_snapshot(file); }).snapshot);
  });
  module.def("write_snapshot", [](nb::handle path, nb::handle snapshot) {
    const auto file = from_python<File>(path);
    const SnapshotFile stored{from_python<Snapshot>(snapshot)};
    without_gil([&] { write_snapshot(file, stored); });
  });
}

}  // namespace

void bind_simulations(nb::module_& module) {
  nb::class_<Engine> engine(module, "Engine");
  engine.def("step", &Engine::step)
      .def("spawn", &Engine::spawn, nb::arg("fields"), nullable("chunk"))
      .def("spawn_many", &Engine::spawn_many)
      .def("apply", &Engine::apply, nb::arg("name"), nb::arg("fields"), nullable("chunk"))
      .def("queue", &Engine::queue)
      .def("save", &Engine::save)
      .def("frames", [](Engine& self) { return self.sim().frames(); });
  bind_queries(engine);
  bind_scenarios(engine);
  bind_snapshots(module, engine);

  module.def("start", start_engine);
  module.def("resume", resume_engine);
  module.def("open_save", open_saved_engine);
  module.def("open_scenario", open_scenario, nb::arg("file"), nullable("text"), nb::arg("options"));
}

}  // namespace mobtick::python
