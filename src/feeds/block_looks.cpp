#include "feeds/block_looks.h"

#include <array>

#include "data/registry.h"

namespace mobtick::feeds {
namespace {

#include "feeds/generated/block_looks.inc"

}  // namespace

const BlockLook& look_of(BlockState state) { return kBlockLooks[kLookOfState[index_of(state)]]; }

}  // namespace mobtick::feeds
