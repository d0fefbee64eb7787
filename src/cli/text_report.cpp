#include "cli/text_report.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "cli/console.h"
#include "scenario/expectation_text.h"
#include "text/words.h"

namespace mobtick {
namespace {

constexpr double kGameTickMs = 50;
constexpr std::size_t kMostKindsListed = 12;
constexpr std::size_t kLabelWidth = 15;
constexpr std::size_t kPageWidth = 100;

using Counts = std::map<std::string, std::int64_t>;

std::string grouped(std::int64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string coordinates(const BlockPos& pos) { return fmt::format("{},{},{}", pos.x, pos.y, pos.z); }

std::string row(std::string_view label, std::string_view text) {
  return fmt::format("  {:<{}}{}\n", label, kLabelWidth, text);
}

/// The total, and under it the commonest kinds.
std::string tally(std::string_view label, const Counts& counts) {
  std::vector<std::pair<std::string, std::int64_t>> kinds(counts.begin(), counts.end());
  std::ranges::sort(kinds, [](const auto& a, const auto& b) {
    return a.second != b.second ? a.second > b.second : a.first < b.first;
  });
  std::int64_t total = 0;
  for (const auto& [name, count] : kinds) total += count;
  if (total == 0) return row(label, "none");

  const std::string total_text = grouped(total);
  std::string text = row(label, total_text + " in all");
  const std::size_t listed = std::min(kinds.size(), kMostKindsListed);
  for (const auto& [name, count] : std::span(kinds).first(listed)) {
    text += row("", fmt::format("{:>{}} {}", grouped(count), total_text.size(), name));
  }
  const std::int64_t unlisted = std::ssize(kinds) - static_cast<std::int64_t>(listed);
  if (unlisted > 0) text += row("", fmt::format("and {}; --json lists all", counted(unlisted, "more kind")));
  return text;
}

/// Names with commas between them, over as many rows as they need.
std::string wrapped(std::string_view label, std::span<const std::string> names) {
  std::string text;
  std::string line;
  for (const std::string& name : names) {
    if (kLabelWidth + line.size() + name.size() > kPageWidth) {
      text += row(std::exchange(label, ""), std::exchange(line, "") + ",");
    }
    line += line.empty() ? name : ", " + name;
  }
  return line.empty() ? text : text + row(label, line);
}

std::string happenings(const Totals& totals) {
  std::string text = totals.deaths.empty() ? "" : tally("Deaths", totals.deaths);
  if (totals.explosions > 0) {
    text += row("Explosions", fmt::format("{}, which destroyed {}", grouped(totals.explosions),
                                          counted(totals.blocks_blown_up, "block")));
  }
  if (totals.refusals > 0) text += row("Refusals", grouped(totals.refusals));
  return text;
}

std::string timing(const RunSummary& summary) {
  const TickStats& ms = summary.tick_ms;
  if (ms.mean == 0) return "";
  const double speed = kGameTickMs / ms.mean;
  const std::string times = speed < 100 ? fmt::format("{:.2f}", speed) : grouped(std::llround(speed));
  return row("Tick", fmt::format("{:.3f} ms mean, {:.3f} median, {:.3f} p99, {:.3f} max", ms.mean, ms.p50,
                                 ms.p99, ms.max)) +
         row("Speed",
             fmt::format("{} times the game's pace, on {}", times, counted(summary.threads, "thread")));
}

/// How many held, and what became of each that did not.
std::string verdict_rows(const std::vector<Verdict>& verdicts) {
  if (verdicts.empty()) return "";
  const std::int64_t held = std::ranges::count_if(verdicts, &Verdict::held);
  std::string text = row("Expectations", fmt::format("{} of {} held", held, verdicts.size()));
  for (const Verdict& verdict : verdicts) {
    const std::string& label = verdict.expectation->label;
    if (verdict.held && !label.empty()) text += row("", escape_controls(label + ": " + verdict.observed));
  }
  for (const Verdict& verdict : verdicts) {
    if (verdict.held) continue;
    const Expectation& expectation = *verdict.expectation;
    const std::string title = expectation.label.empty() ? "failed" : "failed: " + expectation.label;
    text += fmt::format("\n{}\n", escape_controls(expectation.location.describe(title)));
    text += row("Expected", claim_of(expectation)) + row("Observed", verdict.observed);
  }
  return text;
}

std::string cost_row(std::string_view label, const Profile::Cost& cost, std::string_view what) {
  const std::string number =
      cost.entities < 10 ? fmt::format("{:.2g}", cost.entities) : grouped(std::llround(cost.entities));
  return row(label, fmt::format("{:9.4f} ms  {}: {} at {:.0f} ns each", cost.ms, what, number,
                                cost.ms * 1e6 / cost.entities));
}

std::string profile_rows(const Profile& profile) {
  constexpr double kLeastShown = 0.01;  // Of the costliest pass.
  std::string text = "\n";
  std::string_view label = "By pass";
  for (const Profile::Pass& pass : profile.passes) {
    if (pass.ms >= profile.passes.front().ms * kLeastShown)
      text += row(std::exchange(label, ""), fmt::format("{:9.4f} ms  {}", pass.ms, pass.name));
  }
  label = "By kind";
  for (const Profile::Kind& kind : profile.kinds) text += cost_row(std::exchange(label, ""), kind, kind.name);
  label = "By chunk";
  for (const Profile::Chunk& chunk : profile.chunks) {
    text +=
        cost_row(std::exchange(label, ""), chunk, fmt::format("from x {}, z {}", chunk.x * 16, chunk.z * 16));
  }
  return text;
}

}  // namespace

std::string text_report(const RunSummary& summary) {
  const double game_seconds = static_cast<double>(summary.ticks) * kGameTickMs / 1000;
  std::string text = fmt::format("{}: {} ({} s of game time), seed {}\n\n", escape_controls(summary.scenario),
                                 counted(summary.ticks, "tick"), game_seconds, summary.seed);
  text += tally("Entities", summary.entities);
  text += happenings(summary.totals);
  text += wrapped("Not simulated", summary.not_simulated);
  text += timing(summary);
  text += row("Hash", summary.hash);
  if (summary.profile) text += profile_rows(*summary.profile);
  text += verdict_rows(summary.verdicts);
  return text;
}

std::string text_report(std::string_view path, const Inspection& inspection,
                        std::span<const BlockPos> probes) {
  std::string text = fmt::format("{}: {}, data version {}\n\n", escape_controls(path), inspection.format,
                                 inspection.data_version);
  text += row("Covers", fmt::format("{} to {}", coordinates(inspection.min), coordinates(inspection.max)));
  if (inspection.chunks) text += row("Chunks", grouped(*inspection.chunks));
  text += tally("Blocks", inspection.blocks);
  text += tally("Entities", inspection.entities);
  text += tally("Stored items", inspection.stored_items);
  for (std::size_t i = 0; i < probes.size(); ++i) {
    text +=
        row(i == 0 ? "At" : "", fmt::format("{}: {}", coordinates(probes[i]), to_string(inspection.at[i])));
  }
  return text;
}

std::string text_report(std::string_view path, const StoredSummary& summary) {
  std::string text = fmt::format("{}: a Mobtick {}, format {}\n\n", escape_controls(path),
                                 name_of(summary.kind), summary.format);
  if (summary.kind == StoredKind::Snapshot)
    return text + row("Opens with", "mobtick run SCENARIO --resume FILE");
  if (summary.kind == StoredKind::Recording)
    return text + row("Ticks", grouped(summary.ticks)) + row("Opens with", "mobtick verify FILE");
  text += row("Terrain", terrain_of(summary));
  text += row("Changed", counted(summary.changed_chunks, "chunk"));
  text += row("Deepest level", grouped(summary.deepest_level));
  text += row("Containers", grouped(summary.containers));
  text += tally("Entities", summary.entities);
  return text + row("Opens with", "'load' in a scenario's [world]");
}

std::string_view terrain_of(const StoredSummary& save) {
  return save.terrain ? kTerrainWords.at(static_cast<std::size_t>(*save.terrain)) : "imported";
}

}  // namespace mobtick
