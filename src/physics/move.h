#pragma once

#include "physics/body.h"

namespace mobtick {

/// The way that a body went, one axis at a time: y, then the other two.
struct Stride {
  Vec3 from;
  Vec3 to;
  bool z_first = false;
  double fallen = 0;  ///< The whole height of a fall that this move ended.

  static Stride staying(const Body& body) { return {body.pos, body.pos}; }
};

/// Moves a body by its velocity as far as the blocks let it, and changes the velocity for what it hit.
Stride move(Environment& env, Body& body, const Manner& manner);

/// Moves a body by its velocity, through anything but the world's border.
void move_through_blocks(const World& world, Body& body);

/// Sends a small body that is inside a block towards the nearest side with no full cube behind it.
void push_out(const World& world, Body& body, Random& random);

/// The nearest position to `pos`, which must be inside the world, at which the body's whole box is. A box
/// that reached into the border would stand on it.
Vec3 fitted_inside(const World& world, const Body& body, Vec3 pos);

}  // namespace mobtick
