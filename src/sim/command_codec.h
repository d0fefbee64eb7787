// Commands as a recording holds them.
#pragma once

#include "codec/archive.h"
#include "mobtick/commands.h"

namespace mobtick {

struct RecordedCommand {
  Command command;
  std::optional<Path> chunk;  ///< That its positions count from.
};

/// The command must be valid. `chunk` may be null.
void write_command(Archive& archive, Command command, const Path* chunk);
RecordedCommand read_command(Archive& archive);

}  // namespace mobtick
