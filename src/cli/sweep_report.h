// These print as they go, since the failing runs may be millions.
#pragma once

#include "mobtick/sweep.h"

namespace mobtick {

void print_sweep_table(const SweepPlan& plan, const SweepResult& result, bool all_failures);
void print_sweep_csv(const SweepPlan& plan, const SweepResult& result);
void print_sweep_json(const SweepPlan& plan, const SweepResult& result);

}  // namespace mobtick
