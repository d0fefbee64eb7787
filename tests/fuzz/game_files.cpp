// The game's worlds and builds. The fuzzer gets plain NBT, since it cannot see through compression.
#include "codec/decompressor.h"
#include "codec/nbt_text.h"
#include "mobtick/import.h"
#include "samples.h"
#include "target.h"

namespace mobtick::fuzz {
namespace {

namespace samples = mobtick::testing;
using samples::compound;
using samples::list;
using samples::Nbt;

constexpr int kUncompressed = 3;

void import_and_run(const std::filesystem::path& file) {
  inspect(file, {}, {.threads = 1});
  ImportedWorld imported = import_world(file, {.threads = 1});
  Simulation simulation({.threads = 1}, std::move(imported.world));
  for (const Spawn& spawn : imported.entities) simulation.spawn(spawn);
  exercise(simulation);
}

std::vector<Nbt> varied_entities() {
  const Vec3 pos{0.5, 1, 0.5};
  const Nbt sword =
      samples::stack("iron_sword")
          .with({{"components", compound({{"minecraft:enchantments", compound({{"minecraft:sharpness", 2}})},
                                          {"minecraft:damage", 3}})}});
  const Nbt effect = compound({{"id", "minecraft:speed"}, {"amplifier", std::int8_t{1}}, {"duration", 90}});
  const Nbt modifier = compound({{"id", "some:thing"}, {"amount", 0.5}, {"operation", "add_value"}});
  const Nbt attribute =
      compound({{"id", "minecraft:max_health"}, {"base", 30.0}, {"modifiers", list({modifier})}});
  const Nbt zombie = samples::entity("zombie", pos)
                         .with({{"Health", 9.0F},
                                {"equipment", compound({{"mainhand", sword}})},
                                {"active_effects", list({effect})},
                                {"attributes", list({attribute})}});
  return {samples::entity("item", pos)
              .with({{"Item", sword}, {"Age", std::int16_t{5}}, {"Motion", samples::vector_of({0.1, 0, 0})}}),
          samples::entity("chicken", pos).with({{"Passengers", list({zombie})}, {"Age", -200}}),
          samples::entity("wolf", pos).with({{"Owner", samples::int_array({1, 2, 3, 4})}, {"Sitting", true}}),
          samples::entity("slime", pos).with({{"Size", 2}}),
          samples::entity("tnt", pos).with({{"fuse", std::int16_t{9}}}),
          samples::entity("experience_orb", pos).with({{"Value", std::int16_t{7}}})};
}

Seeds build_seeds() {
  const BlockPos size{2, 2, 2};
  const samples::BlockList blocks{"chest",  "stone", "water[level=2]", "oak_fence",
                                  "hopper", "air",   "sand",           "oak_slab[type=top]"};
  const Nbt chest = compound(
      {{"Id", "minecraft:chest"}, {"Pos", samples::int_array({0, 0, 0})}, {"Data", samples::chest()}});
  return {samples::sponge_v2(size, blocks).document(),
          compound({{"Schematic", samples::sponge_v3(size, blocks, {chest})}}).document(),
          samples::litematic(compound({{"a", samples::litematic_region({1, 2, 3}, {-2, 2, -2}, blocks)}}))
              .document(),
          samples::structure(size, blocks).document(),
          samples::structure_of_entities(varied_entities()).document()};
}

Nbt varied_chunk() {
  return samples::chunk(
             {0, 0}, {samples::section(0, samples::varied_blocks(4096, 5)), samples::section(1, {"chest"})})
      .with({{"block_entities", list({samples::chest_at({1, 17, 1})})}});
}

/// The first byte says whether the rest is a chunk of blocks or of entities.
void read_chunk(std::string_view bytes) {
  if (bytes.empty()) return;
  static const std::string plain_blocks = samples::chunk({0, 0}).document();
  static const std::string plain_entities = samples::entity_chunk({0, 0}, {}).document();
  const auto region_of = [&](char which, const std::string& plain) {
    return samples::region(
        {{{0, 0}, kUncompressed, bytes[0] % 2 == which ? std::string(bytes.substr(1)) : plain}});
  };
  scratch_file("world/entities/r.0.0.mca", region_of(1, plain_entities));
  import_and_run(scratch_file("world/region/r.0.0.mca", region_of(0, plain_blocks)));
}

Seeds chunk_seeds() {
  const Nbt level =
      compound({{"xPos", 0},
                {"zPos", 0},
                {"Status", "full"},
                {"Sections", list({samples::old_section(0, samples::varied_blocks(4096, 20), false)})},
                {"Entities", list({samples::entity("pig", {1, 20, 1})})}});
  return {"0" + varied_chunk().document(),
          "0" + compound({{"DataVersion", samples::kRelease15}, {"Level", level}}).document(),
          "1" + samples::entity_chunk({0, 0}, varied_entities()).document()};
}

Seeds region_seeds() {
  const auto plain = [](int x) { return samples::chunk({x, 0}).document(); };
  return {samples::region({{{0, 0}, 1, samples::gzip(plain(0))}, {{1, 0}, 2, samples::zlib(plain(1))}}),
          samples::region({{{0, 0}, 4, samples::lz4_blocks(plain(0))}, {{1, 0}, kUncompressed, plain(1)}})};
}

/// The first byte chooses the compression.
void read_nbt(std::string_view bytes) {
  if (bytes.empty()) return;
  Decompressor decompressor;
  const std::vector<std::uint8_t> packed(bytes.begin() + 1, bytes.end());
  const std::optional<Bytes> plain =
      decompressor.unpack(static_cast<Compression>(bytes[0] & 3), packed, 1 << 20);
  if (!plain) return;
  nbt::Document document;
  nbt::canonical_text({document.parse(*plain)});
}

Seeds nbt_seeds() {
  const std::string plain = samples::entity_chunk({0, 0}, varied_entities()).document();
  return {"0" + plain, "1" + samples::gzip(plain), "2" + samples::zlib(plain),
          "3" + samples::lz4_blocks(plain)};
}

}  // namespace

std::vector<Target> game_file_targets() {
  return {{"nbt", read_nbt, nbt_seeds},
          {"build", [](std::string_view bytes) { import_and_run(scratch_file("build.nbt", bytes)); },
           build_seeds},
          {"chunk", read_chunk, chunk_seeds},
          {"region", [](std::string_view bytes) { import_and_run(scratch_file("r.0.0.mca", bytes)); },
           region_seeds}};
}

}  // namespace mobtick::fuzz
