// A simulation as a save holds it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "mobtick/simulation.h"
#include "sim/absentees.h"
#include "tree/record.h"
#include "world/recipe.h"

namespace mobtick {

/// What belongs to no chunk.
struct SavedHeader {
  WorldRecipe recipe;
  SimulationDef def;             ///< Only its settings count. Its time is that of the save.
  std::uint64_t next_order = 0;  ///< Newcomers' UUIDs follow from it, and must not repeat the saved ones.
  std::map<std::string, std::string> generators;  ///< The names of the host's, by block.

  void transfer(Archive& archive);
};

struct SavedChunk {
  Path path;
  ChunkRecord record;  ///< With all that is in the chunk, whether or not it was open.
};

struct SavedState {
  int format = kFormatVersion;  ///< Of the entities' data.
  SavedHeader header;
  std::vector<SavedChunk> chunks;   ///< In the order of their paths.
  std::vector<Absentee> absentees;  ///< world_of() takes them out of the chunks.
};

/// The quick part of saving. It shares blocks with the simulation, so only the thread that steps that may
/// make or destroy it.
class Capture {
 public:
  explicit Capture(const Simulation& simulation);
  Capture(Capture&&) noexcept;
  Capture& operator=(Capture&&) noexcept;
  ~Capture();

  /// The slow part, for any thread. The result must not outlive the capture.
  SavedState develop() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The world with the saved blocks. It carries all else to the simulation that is made with it. Throws
/// InputError if the state cannot be that of a simulation.
WorldPtr world_of(SavedState state);

/// `def` with the settings that a save keeps.
SimulationDef with_settings(SimulationDef def, const SimulationDef& saved);

}  // namespace mobtick
