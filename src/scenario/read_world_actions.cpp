// The actions on the world, and those that put any entity into it, elsewhere in it or out of it.
#include <algorithm>
#include <array>

#include "data/block_text.h"
#include "scenario/action_form.h"
#include "scenario/read_spawn.h"
#include "text/read_stacks.h"

namespace mobtick {
namespace {

bool gives_a_side(std::string_view block) {
  static constexpr std::array<std::string_view, 5> kSideNames{"north", "east", "south", "west", "up"};
  return std::ranges::any_of(split_block_text(block).settings, [](const BlockText::Setting& setting) {
    return std::ranges::contains(kSideNames, setting.property);
  });
}

Action::What read_fill(const TomlTable& table) {
  const TomlValue& block = table.require("block");
  Fill fill;
  fill.block = block.parsed(parse_block);
  fill.join = !gives_a_side(block.text());
  fill.from = table.require("from").block_pos();
  const TomlValue* to = table.find("to");
  fill.to = to != nullptr ? to->block_pos() : fill.from;
  return CommandAction{fill};
}

Action::What read_contents(const TomlTable& table) {
  return CommandAction{SetContents{table.require("pos").block_pos(), read_slots(table.require("items"))}};
}

Action::What read_explode(const TomlTable& table) {
  Explode explode{.pos = table.require("pos").vec3()};
  if (const TomlValue* power = table.find("power")) explode.power = power->amount(0, limits::kExplosionPower);
  if (const TomlValue* blocks = table.find("blocks")) {
    explode.blocks = static_cast<BlockDamage>(blocks->one_of({"none", "all_drop", "some_drop"}));
  }
  table.read("hurts", explode.hurts);
  return CommandAction{explode, table.text_of("source")};
}

Action::What read_lightning(const TomlTable& table) {
  return CommandAction{Lightning{table.require("pos").vec3()}};
}

ChunkOffset read_offset(const TomlValue& value) {
  const std::span<const TomlValue> parts = value.tuple(3, "[x, y, z]");
  return {parts[0].whole(), parts[1].whole(), parts[2].whole()};
}

Action::What read_teleport(const TomlTable& table) {
  if (const TomlValue* offset = table.find("by_chunks")) {
    table.forbid({"pos", "path", "range"}, "cannot go with 'by_chunks'");
    return CommandAction{TeleportByChunks{.offset = read_offset(*offset)}};
  }
  const TomlValue* pos = table.find("pos");
  if (const TomlValue* path = table.find("path")) {
    table.forbid({"range"}, "cannot go with 'path'");
    TeleportToPath teleport{.path = path->path()};
    if (pos != nullptr) teleport.pos = pos->pos_in_chunk();
    return CommandAction{teleport};
  }
  if (pos == nullptr && table.find("range") == nullptr)
    table.location().fail("[[teleport]] needs one of 'pos', 'range', 'path' and 'by_chunks'");
  if (table.has_rather("pos", "range")) return CommandAction{Teleport{.pos = table.require("pos").vec3()}};
  return CommandAction{.command = TeleportRandomly{.range = table.require("range").number()},
                       .audience = Audience::Living};
}

}  // namespace

std::vector<ActionForm> world_forms(const Bestiary& bestiary) {
  return {
      {"fill", std::nullopt, read_fill, {"block", "from", "to", "path"}},
      {"contents", std::nullopt, read_contents, {"pos", "items", "path"}},
      {"explode", std::nullopt, read_explode, {"pos", "power", "blocks", "hurts", "source", "path"}},
      {"lightning", std::nullopt, read_lightning, {"pos", "path"}},
      {"spawn", std::nullopt, [&](const TomlTable& table) { return read_spawn(table, bestiary); },
       spawn_keys()},
      {"teleport", Audience::Anything, read_teleport, {"pos", "range", "path", "by_chunks"}},
      {"remove", Audience::Anything, read_plain<Remove>},
      {"shrink", Audience::Anything, read_plain<Shrink>},
      {"grow", Audience::Anything, read_plain<Grow>},
  };
}

}  // namespace mobtick
