// The commands of docs/lab.md. They throw InputError for bad input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "mobtick/sweep.h"

namespace mobtick {

struct SweepOptions {
  SweepPlan plan;
  bool json = false;
  bool csv = false;
  bool all_failures = false;
};

struct DropsOptions {
  std::vector<std::string> items;  ///< As typed: "A", "B@-8" or "+2".
  std::vector<std::string> falls;  ///< As typed: "A=1,B=2".
  bool json = false;
  std::int64_t first_id = 1;  ///< These two are for a design.
  std::filesystem::path scenario;
};

struct DiffOptions {
  std::string first;
  std::string second;
  std::set<std::string> ignored;
  bool json = false;
};

/// Returns whether every expectation held in every run.
bool sweep_command(const SweepOptions& options);

void predict_command(const DropsOptions& options);
void infer_command(const DropsOptions& options);
void design_command(const DropsOptions& options);

/// Returns whether the traces are the same.
bool diff_command(const DiffOptions& options);

}  // namespace mobtick
