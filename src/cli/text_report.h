// Results for people.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/run_summary.h"
#include "mobtick/import.h"
#include "store/summary.h"

namespace mobtick {

std::string text_report(const RunSummary& summary);
std::string text_report(std::string_view path, const Inspection& inspection,
                        std::span<const BlockPos> probes);
std::string text_report(std::string_view path, const StoredSummary& summary);

/// Such as "hills", or "imported".
std::string_view terrain_of(const StoredSummary& save);

}  // namespace mobtick
