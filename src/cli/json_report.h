// Results for programs: one JSON object on one line.
#pragma once

#include <string>
#include <string_view>

#include "cli/run_summary.h"
#include "mobtick/import.h"
#include "store/summary.h"

namespace mobtick {

std::string json_report(const RunSummary& summary);
std::string json_report(const Inspection& inspection);
std::string json_report(const StoredSummary& summary);

/// In quotes, and escaped.
std::string json_string(std::string_view text);

}  // namespace mobtick
