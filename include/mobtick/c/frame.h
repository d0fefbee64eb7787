// The last finished tick, for any thread to read in place.
//
// Any number of threads may use one reader at once. They never wait for a tick, nor a tick for them. Readers
// and pinned frames outlive their simulation.
#pragma once

#include "mobtick/c/base.h"

typedef uint64_t mobtick_reader;
typedef uint64_t mobtick_pin;

/// 88 bytes, with the offset of each field beside it.
typedef struct mobtick_frame_entity {
  mobtick_vec3 pos;        ///< 0. The centre of the feet.
  mobtick_vec3 velocity;   ///< 24. In blocks a tick.
  mobtick_entity handle;   ///< 48.
  int32_t id;              ///< 56.
  uint32_t space;          ///< 60. What `pos` counts from: 0 is home. See mobtick_frame_anchor().
  float width;             ///< 64.
  float height;            ///< 68.
  float yaw;               ///< 72.
  float pitch;             ///< 76.
  uint8_t type;            ///< 80. In MOBTICK_ENTITY_TYPES.
  uint8_t pose;            ///< 81. A mobtick_pose.
  mobtick_bool on_ground;  ///< 82.
} mobtick_frame_entity;

typedef struct mobtick_frame {
  mobtick_pin pin;
  int64_t ticks;                                ///< How many had finished.
  MOBTICK_LIST(mobtick_frame_entity) entities;  ///< In no promised order.
} mobtick_frame;

/// Frames are published only while a reader exists.
MOBTICK_API mobtick_status mobtick_reader_create(mobtick_sim sim, mobtick_reader* reader);
MOBTICK_API mobtick_status mobtick_reader_destroy(mobtick_reader reader);

/// Gives the latest frame without copying it. Its entities last, unchanged, until it is unpinned.
MOBTICK_API mobtick_status mobtick_frame_pin(mobtick_reader reader, mobtick_frame* frame);
MOBTICK_API mobtick_status mobtick_frame_unpin(mobtick_pin pin);

/// The path of the chunk whose lowest corner is a space's origin. The text lasts until this thread calls this
/// function again.
MOBTICK_API mobtick_status mobtick_frame_anchor(mobtick_pin pin, uint32_t space, const char** path);
