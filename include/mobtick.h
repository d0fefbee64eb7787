// Mobtick's C interface. It is C99, and docs/c.md introduces it. Include only this file.
//
// Unless a call says otherwise:
// - It returns MOBTICK_OK or a negative status. If it fails it has changed nothing, and has not written to
//   its results.
// - Pointers must not be null. What they point to is copied, and may go once the call returns.
// - Text is UTF-8, and ends with a zero. In a struct, null is the same as "".
// - Any thread may make it, but an object serves one call at a time. A second call, from another thread or
//   from a callback, fails with MOBTICK_MISUSE.
// - Lengths are in blocks, with y up; times are in ticks; and angles are in degrees: yaw 0 faces +z, yaw 90
//   faces -x, and pitch 90 faces down.
//
// A struct that has a `ready` field must first be filled by its init function. Any other starts as zeros.
// A callback must return: no exception or longjmp may leave it.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "mobtick/c/base.h"
#include "mobtick/c/commands.h"
#include "mobtick/c/events.h"
#include "mobtick/c/frame.h"
#include "mobtick/c/game.h"
#include "mobtick/c/hooks.h"
#include "mobtick/c/mind.h"
#include "mobtick/c/queries.h"
#include "mobtick/c/save.h"
#include "mobtick/c/scenario.h"
#include "mobtick/c/simulation.h"
#include "mobtick/c/spawn.h"
#include "mobtick/c/world.h"

#ifdef __cplusplus
}
#endif
