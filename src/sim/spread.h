#pragma once

namespace mobtick {

struct SimState;

/// Hands a space's changed blocks to the tree, and tells the spaces that are inside them or sum them up.
void spread_changes(SimState& sim);

/// For cells of one chunk of an ordinary world that have changed without events.
void spread_quiet_change(SimState& sim, const CellRange& cells);

}  // namespace mobtick
