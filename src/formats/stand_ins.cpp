#include "formats/stand_ins.h"

#include <vector>

#include "core/names.h"
#include "data/blocks.h"
#include "data/entity_types.h"
#include "data/items.h"
#include "formats/input_file.h"

namespace mobtick {
namespace {

BlockText checked_stand_in(std::string_view text) {
  BlockText parts = split_block_text(text);
  if (!parts.settings.empty()) parse_block(text);  // Only blocks have properties.

  std::vector<std::string_view> known;
  for (const Registry* registry : {&kBlockRegistry, &kItemRegistry, &kEntityTypeRegistry}) {
    if (registry->number_of(parts.name)) return parts;
    known.insert(known.end(), registry->names.begin(), registry->names.end());
  }
  fail("unknown block, item or entity type {}{}", quote(text), suggestion(parts.name, known));
}

}  // namespace

StandIns::StandIns(const std::map<std::string, std::string>& replace) {
  for (const auto& entry : replace) {
    naming("the stand-in for " + quote(entry.first), [&] {
      if (entry.first.contains('[')) fail("give the name to replace without properties");
      if (!by_name_.emplace(plain_name(entry.first), checked_stand_in(entry.second)).second) {
        fail("it is given twice");
      }
    });
  }
}

const BlockText* StandIns::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &found->second;
}

}  // namespace mobtick
