// A kind of mob that is written in C. It counts its neighbours, and goes home when it has strayed.
#pragma once

#include "mobtick.h"

#ifdef __cplusplus
extern "C" {
#endif

struct Couriers {
  mobtick_key home, neighbours, move_target;
  int parts;  ///< How many have been made and not yet released.
};

/// Adds the keys "post:home" and "post:neighbours", the sensor "count" and the behaviour "go_home".
mobtick_status add_courier_parts(mobtick_bestiary bestiary, struct Couriers* couriers);

#ifdef __cplusplus
}
#endif
