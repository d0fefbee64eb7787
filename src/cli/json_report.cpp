// The only file that includes the JSON library, which is slow to compile.
#include "cli/json_report.h"

#include <nlohmann/json.hpp>

#include "cli/text_report.h"
#include "scenario/expectation_text.h"

namespace mobtick {
namespace {

using Json = nlohmann::ordered_json;

Json list_of(const BlockPos& pos) { return {pos.x, pos.y, pos.z}; }

Json list_of(const std::vector<Verdict>& verdicts) {
  Json list = Json::array();
  for (const Verdict& verdict : verdicts) {
    const Expectation& expectation = *verdict.expectation;
    list.push_back({{"line", expectation.location.line},
                    {"label", expectation.label},
                    {"held", verdict.held},
                    {"expected", claim_of(expectation)},
                    {"observed", verdict.observed}});
  }
  return list;
}

Json object_of(const Profile& profile) {
  Json report{{"passes", Json::object()}, {"kinds", Json::object()}, {"chunks", Json::array()}};
  for (const Profile::Pass& pass : profile.passes) report["passes"][pass.name] = pass.ms;
  for (const Profile::Kind& kind : profile.kinds)
    report["kinds"][kind.name] = {{"ms", kind.ms}, {"entities", kind.entities}};
  for (const Profile::Chunk& chunk : profile.chunks) {
    report["chunks"].push_back(
        {{"x", chunk.x}, {"z", chunk.z}, {"ms", chunk.ms}, {"entities", chunk.entities}});
  }
  return report;
}

}  // namespace

std::string json_report(const RunSummary& summary) {
  const TickStats& times = summary.tick_ms;
  Json report{
      {"ticks", summary.ticks},
      {"seed", summary.seed},
      {"threads", summary.threads},
      {"hash", summary.hash},
      {"entities", summary.entities},
      {"deaths", summary.totals.deaths},
      {"explosions", summary.totals.explosions},
      {"blocks_blown_up", summary.totals.blocks_blown_up},
      {"refusals", summary.totals.refusals},
      {"tick_ms", {{"mean", times.mean}, {"p50", times.p50}, {"p99", times.p99}, {"max", times.max}}},
      {"not_simulated", summary.not_simulated},
      {"expectations", list_of(summary.verdicts)},
  };
  if (summary.profile) report["profile"] = object_of(*summary.profile);
  // Text from --set need not be valid UTF-8.
  return report.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string json_report(const Inspection& inspection) {
  Json report{
      {"format", inspection.format},
      {"data_version", inspection.data_version},
      {"min", list_of(inspection.min)},
      {"max", list_of(inspection.max)},
      {"non_air_blocks", inspection.non_air_blocks},
      {"blocks", inspection.blocks},
      {"entities", inspection.entities},
      {"stored_items", inspection.stored_items},
      {"at", Json::array()},
  };
  for (const BlockState block : inspection.at) report["at"].push_back(to_string(block));
  if (inspection.chunks) report["chunks"] = *inspection.chunks;
  return report.dump() + "\n";
}

std::string json_report(const StoredSummary& summary) {
  Json report{{"format", fmt::format("mobtick-{}", name_of(summary.kind))},
              {"format_version", summary.format}};
  if (summary.kind == StoredKind::Save) {
    report["terrain"] = terrain_of(summary);
    report["changed_chunks"] = summary.changed_chunks;
    report["deepest_level"] = summary.deepest_level;
    report["containers"] = summary.containers;
    report["entities"] = summary.entities;
  }
  if (summary.kind == StoredKind::Recording) report["ticks"] = summary.ticks;
  return report.dump() + "\n";
}

std::string json_string(std::string_view text) {
  // A long name is cut in messages, perhaps within a character.
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace mobtick
