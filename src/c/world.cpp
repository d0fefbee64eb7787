#include "c/from_c.h"
#include "c/objects.h"

namespace mobtick::c {

MOBTICK_FIELDS(ImportOptions, at, area, replace, threads);
MOBTICK_FIELDS(BlockDef, shape, friction, speed_factor, jump_factor, climbable);

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_world_generate(mobtick_terrain terrain, uint64_t seed, int32_t size,
                                      mobtick_world* world) {
  return create<WorldObject>(world, [&](WorldObject& object) {
    const std::optional<int> border = size != 0 ? std::optional(size) : std::nullopt;
    object.made.world = generate_world(FromC("terrain").to<Terrain>(terrain), seed, border);
  });
}

mobtick_status mobtick_world_create(int32_t floor_y, mobtick_world* world) {
  return create<WorldObject>(world, [&](WorldObject& object) { object.made.world = host_world(floor_y); });
}

mobtick_status mobtick_import_def_init(mobtick_import_def* def) {
  return guarded([&] { *not_null(def, "def") = defaults<ImportOptions, mobtick_import_def>(); });
}

mobtick_status mobtick_world_import(const char* path, const mobtick_import_def* def, mobtick_world* world) {
  return create<WorldObject>(world, [&](WorldObject& object) {
    const ImportOptions options = def != nullptr ? argument<ImportOptions>(def, "def") : ImportOptions{};
    object.made = import_world(not_null(path, "path"), options);
    object.lent.write(object.made.notices, object.notices);
  });
}

mobtick_status mobtick_world_notices(mobtick_world world, mobtick_lines* notices) {
  return guarded([&] { *not_null(notices, "notices") = Handles<WorldObject>::share(world)->notices; });
}

mobtick_status mobtick_world_destroy(mobtick_world world) { return Handles<WorldObject>::destroy(world); }

mobtick_status mobtick_block_def_init(mobtick_block_def* def) {
  return guarded([&] { *not_null(def, "def") = defaults<BlockDef, mobtick_block_def>(); });
}

mobtick_status mobtick_world_define_block(mobtick_world world, const mobtick_block_def* def,
                                          mobtick_type* block) {
  return guarded([&] {
    not_null(block, "block");
    const auto object = Handles<WorldObject>::change(world);
    *block = plain<mobtick_type>(define_block(*object->made.world, argument<BlockDef>(def, "def")));
  });
}

mobtick_status mobtick_world_fill(mobtick_world world, const mobtick_fill* fills, size_t count) {
  return guarded([&] {
    std::vector<Fill> all;
    for (const mobtick_fill& fill : array_of(fills, count, "fills"))
      all.push_back(argument<Fill>(&fill, "fill"));
    build(*Handles<WorldObject>::change(world)->made.world, all);
  });
}

mobtick_status mobtick_world_set_section(mobtick_world world, const mobtick_section* section) {
  return guarded([&] {
    build(*Handles<WorldObject>::change(world)->made.world, argument<SetSection>(section, "section"));
  });
}
