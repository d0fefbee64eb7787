#pragma once

namespace mobtick {

struct SimState;

/// Hands a space's changed blocks to the tree, and tells the spaces that are inside them or sum them up.
void spread_changes(SimState& sim);

}  // namespace mobtick
