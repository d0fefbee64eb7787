// What blocks do to a body that stands on them or passes through them.
#pragma once

#include "physics/move.h"

namespace mobtick {

/// The quirks of the blocks that a body was inside.
class Touched {
 public:
  void add(Quirk quirk) { bits_ |= 1U << index_of(quirk); }
  bool has(Quirk quirk) const { return (bits_ >> index_of(quirk) & 1) != 0; }
  bool any() const { return bits_ != 0; }

 private:
  std::uint32_t bits_ = 0;
};

Touched touch_special_blocks(Environment& env, Body& body, const Manner& manner, const Stride& stride);

/// `stride` is the body's move in this tick. If there may be special blocks nearby, leaves those that it
/// entered in env.cells.
inline Touched apply_block_effects(Environment& env, Body& body, const Manner& manner, const Stride& stride) {
  const Touched touched =
      body.nearby.may_have(kSpecial) ? touch_special_blocks(env, body, manner, stride) : Touched();
  body.in_powder_snow = touched.has(Quirk::PowderSnow);
  return touched;
}

}  // namespace mobtick
