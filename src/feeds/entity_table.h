// How clients are shown each type of entity.
#pragma once

#include <array>
#include <cstdint>

#include "data/names.h"

namespace mobtick::feeds::watching {

template <std::size_t kCount>
struct WireTypeOf {
  int range;  ///< In chunks; 0 if it is never shown.
  bool hostile;
  std::array<std::int8_t, kCount> indices;  ///< In its metadata, by Field; -1 for one that it lacks.
};

#include "feeds/generated/entity_wire.inc"

inline constexpr std::size_t kFields = kSerializers.size();

inline const WireTypeOf<kFields>& wire_type(EntityType type) { return kWireTypes[index_of(type)]; }

}  // namespace mobtick::feeds::watching
