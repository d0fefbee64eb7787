#pragma once

namespace mobtick {

struct Realm;

/// Keeps entities and machines that are near each other in one space, and near its anchor. It moves whole
/// groups, to a new space if need be; only one that is too large for any space is split.
void regroup(Realm& realm);

}  // namespace mobtick
