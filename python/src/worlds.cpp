#include "binding.h"
#include "commands.h"

namespace mobtick::python {

struct Generation {
  Terrain terrain{};
  std::uint64_t seed = 0;
  std::optional<int> size;
  std::optional<Path> home;
};

void describe(auto& io, Generation& it) {
  io.as("world.World")("terrain", it.terrain)("seed", it.seed)("size", it.size)("home", it.home);
}

void describe(auto& io, ImportOptions& it) {
  io.as("world.World")("at", it.at)("area", it.area)("replace", it.replace);
}

void describe(auto& io, BlockDef& it) {
  io.as("world.World")("shape", it.shape)("friction", it.friction)("speed_factor", it.speed_factor);
  io("jump_factor", it.jump_factor)("climbable", it.climbable);
}

World& StartingWorld::blocks() const {
  if (!world) throw InputError("a simulation has taken this world; change it with commands, or make another");
  return *world;
}

namespace {

StartingWorld generated_world(nb::handle options) {
  const auto [terrain, seed, size, home] = from_python<Generation>(options);
  if (!home) return {{generate_world(terrain, seed, size)}};
  if (terrain != Terrain::Fractal || size)
    throw InputError("only a fractal takes a home, and it takes no size");
  return {{fractal_world(seed, *home)}};
}

StartingWorld loaded_world(nb::handle path, nb::handle options) {
  const auto file = from_python<std::filesystem::path>(path);
  const auto how = from_python<ImportOptions>(options);
  return {without_gil([&] { return import_world(file, how); })};
}

void build_in(StartingWorld& start, nb::handle name, nb::handle fields) {
  const Command command = read_command(name, fields, {});
  if (const auto* fill = std::get_if<Fill>(&command)) {
    build(start.blocks(), std::span(fill, 1));
  } else {
    build(start.blocks(), std::get<SetSection>(command));
  }
}

int define_block_in(StartingWorld& start, nb::handle fields) {
  const auto def = from_python<BlockDef>(fields);
  return static_cast<int>(define_block(start.blocks(), def));
}

}  // namespace

void bind_worlds(nb::module_& module) {
  module.def("block_number", [](nb::handle name) { return static_cast<int>(from_python<BlockState>(name)); });

  nb::class_<StartingWorld>(module, "World").def("build", build_in).def("define_block", define_block_in);
  module.def("generate_world", generated_world);
  module.def("host_world",
             [](nb::handle floor) { return StartingWorld{{host_world(from_python<int>(floor))}}; });
  module.def("import_world", loaded_world);
}

}  // namespace mobtick::python
