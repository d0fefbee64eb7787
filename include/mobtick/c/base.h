// Statuses, handles and geometry.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define MOBTICK_API __attribute__((visibility("default")))

/// An array. `items` may be null if `count` is 0. No array or batch that is given can have over 10,000,000.
#define MOBTICK_LIST(type) \
  struct {                 \
    type const* items;     \
    size_t count;          \
  }

/// A value that counts only if `given` is set.
#define MOBTICK_MAYBE(type) \
  struct {                  \
    type value;             \
    mobtick_bool given;     \
  }

/// Any value but 0 is true.
typedef uint8_t mobtick_bool;

typedef int32_t mobtick_status;
enum {
  MOBTICK_OK = 0,
  /// A value, name or file is wrong or past a limit, or a command is for another kind of entity.
  MOBTICK_BAD_INPUT = -1,
  /// The handle names nothing of its kind, or no longer does.
  MOBTICK_STALE_HANDLE = -2,
  /// A null pointer, an impossible count, a struct that skipped its init function, or a call out of turn.
  MOBTICK_MISUSE = -3,
  /// After either of these, an object that the call was changing is fit only to be destroyed.
  MOBTICK_OUT_OF_MEMORY = -4,
  MOBTICK_INTERNAL_ERROR = -5
};

/// One line about this thread's last failure, or "" if it has had none. It lasts until the next.
MOBTICK_API const char* mobtick_error_message(void);

/// Of the library that is running, such as "0.1.0". The text lasts for ever.
MOBTICK_API const char* mobtick_version(void);

// Handles are opaque numbers. 0 names nothing, and one that has gone stale never names anything else.
// Destroying 0 does nothing.

typedef uint64_t mobtick_world;
typedef uint64_t mobtick_bestiary;
typedef uint64_t mobtick_sim;
/// It has a meaning only in its own simulation, and in those resumed from that one's snapshots.
typedef uint64_t mobtick_entity;

typedef struct mobtick_uuid {
  uint64_t high, low;
} mobtick_uuid;

typedef struct mobtick_vec3 {
  double x, y, z;
} mobtick_vec3;

/// The cell of one block: from this corner to one more on each axis.
typedef struct mobtick_block_pos {
  int32_t x, y, z;
} mobtick_block_pos;

typedef struct mobtick_box {
  mobtick_vec3 min, max;
} mobtick_box;

/// Block columns from one corner to the other, inclusive.
typedef struct mobtick_area {
  int32_t min_x, min_z, max_x, max_z;
} mobtick_area;

typedef struct mobtick_text_pair {
  const char* name;
  const char* value;
} mobtick_text_pair;

typedef MOBTICK_LIST(const char*) mobtick_lines;
