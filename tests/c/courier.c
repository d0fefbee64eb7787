#include "courier.h"

#include <stdlib.h>

#define TRY(call)                         \
  do {                                    \
    const mobtick_status status = (call); \
    if (status < 0) return status;        \
  } while (0)

struct Errand {
  struct Couriers* couriers;
  mobtick_key place;
  double leash;
};

static mobtick_status count_neighbours(const mobtick_call* call) {
  const struct Couriers* couriers = call->user;
  mobtick_entity_state self;
  TRY(mobtick_entity_read(call->view, &call->self, 1, &self, NULL));
  const mobtick_box round = {{self.pos.x - 3, 60, self.pos.z - 3}, {self.pos.x + 3, 70, self.pos.z + 3}};
  size_t count = 0;
  TRY(mobtick_sim_entities_in(call->view, &round, NULL, 0, &count));
  const mobtick_value others = {MOBTICK_VALUE_WHOLE, {.whole = (int64_t)count - 1}};
  return mobtick_memory_set(call->view, couriers->neighbours, &others);
}

static mobtick_status make_errand(mobtick_settings settings, void** data) {
  struct Errand errand = {.couriers = *data};
  TRY(mobtick_settings_key(settings, "key", MOBTICK_VALUE_POS, errand.couriers->home, &errand.place));
  TRY(mobtick_settings_number(settings, "leash", 8, 1, 64, &errand.leash));
  struct Errand* kept = malloc(sizeof errand);
  if (kept == NULL) return MOBTICK_OUT_OF_MEMORY;
  *kept = errand;
  *data = kept;
  ++errand.couriers->parts;
  return MOBTICK_OK;
}

static void release_errand(void* data) {
  --((struct Errand*)data)->couriers->parts;
  free(data);
}

static mobtick_answer has_strayed(const mobtick_call* call) {
  const struct Errand* errand = call->user;
  mobtick_value home;
  mobtick_bool has_home = 0;
  TRY(mobtick_memory_get(call->view, errand->place, &home, &has_home));
  mobtick_entity_state self;
  TRY(mobtick_entity_read(call->view, &call->self, 1, &self, NULL));
  const double x = home.as.pos.x - self.pos.x;
  const double z = home.as.pos.z - self.pos.z;
  return has_home && x * x + z * z > errand->leash * errand->leash;
}

static mobtick_answer set_off(const mobtick_call* call) {
  const struct Errand* errand = call->user;
  mobtick_value home;
  TRY(mobtick_memory_get(call->view, errand->place, &home, NULL));
  TRY(mobtick_memory_set(call->view, errand->couriers->move_target, &home));
  return 1;
}

static mobtick_answer is_under_way(const mobtick_call* call) {
  const struct Errand* errand = call->user;
  mobtick_value target;
  mobtick_bool has_target = 0;
  TRY(mobtick_memory_get(call->view, errand->couriers->move_target, &target, &has_target));
  return has_target;
}

static mobtick_status give_up(const mobtick_call* call, mobtick_bool interrupted) {
  (void)interrupted;
  const struct Errand* errand = call->user;
  const mobtick_value none = {MOBTICK_VALUE_NONE};
  return mobtick_memory_set(call->view, errand->couriers->move_target, &none);
}

mobtick_status add_courier_parts(mobtick_bestiary bestiary, struct Couriers* couriers) {
  const mobtick_key_def home = {"post:home", {MOBTICK_VALUE_POS}};
  const mobtick_key_def neighbours = {"post:neighbours", {MOBTICK_VALUE_WHOLE}};
  TRY(mobtick_bestiary_add_key(bestiary, &home, &couriers->home));
  TRY(mobtick_bestiary_add_key(bestiary, &neighbours, &couriers->neighbours));
  TRY(mobtick_bestiary_find_key(bestiary, "move_target", MOBTICK_VALUE_POS, &couriers->move_target));

  const mobtick_sensor_def count = {{"count", couriers}, count_neighbours};
  const mobtick_behaviour_def go_home = {.part = {"go_home", couriers, make_errand, release_errand},
                                         .claims = MOBTICK_CLAIM_MOVE,
                                         .should_start = has_strayed,
                                         .start = set_off,
                                         .run = is_under_way,
                                         .stop = give_up};
  TRY(mobtick_bestiary_add_sensor(bestiary, &count));
  return mobtick_bestiary_add_behaviour(bestiary, &go_home);
}
