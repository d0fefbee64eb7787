#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mobtick/mind.h"
#include "scenario/action.h"
#include "text/toml_value.h"

namespace mobtick {

/// How one kind of action is written.
struct ActionForm {
  std::string_view key;  ///< "spawn" for [[spawn]].
  /// With one, the table needs a "name", which the reader of a CommandAction leaves to its caller.
  std::optional<Audience> audience;
  std::function<Action::What(const TomlTable&)> read;
  KeyList keys;  ///< Besides that "name" and those of timing.
};

/// The reader of a table that has nothing more to say.
template <class PlainCommand>
Action::What read_plain(const TomlTable& /*table*/) {
  return CommandAction{PlainCommand{}};
}

// The bestiary must outlive the forms.
std::vector<ActionForm> world_forms(const Bestiary& bestiary);
std::vector<ActionForm> mob_forms(const Bestiary& bestiary);
std::vector<ActionForm> machine_forms();
std::vector<ActionForm> player_forms();

}  // namespace mobtick
