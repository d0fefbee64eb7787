#include "scenario/expectation_text.h"

#include "core/long_addition.h"
#include "core/names.h"

namespace mobtick {
namespace {

std::string count_text(const CountRange& range) {
  if (range.least == range.most) return fmt::format("{}", range.least);
  if (range.most == CountRange().most) return fmt::format("at least {}", range.least);
  if (range.least == 0) return fmt::format("at most {}", range.most);
  return fmt::format("{} to {}", range.least, range.most);
}

std::string chunk_text(const Zone& zone) { return zone.chunk ? " in " + describe(*zone.chunk) : ""; }

std::string zone_text(const Zone& zone) {
  if (zone.chunk && zone.box == Zone::kWholeChunk) return "in " + describe(*zone.chunk);
  return fmt::format("between {} and {}{}", point_text(zone.box.min), point_text(zone.box.max),
                     chunk_text(zone));
}

std::string claim(const ExpectedPosition& position) {
  const Zone& zone = position.zone;
  if (zone.box.min != zone.box.max) return quote(position.name) + " is " + zone_text(zone);
  return fmt::format("{} is within {} of {}{}", quote(position.name), position.tolerance,
                     point_text(zone.box.min), chunk_text(zone));
}

std::string claim(const ExpectedFall& fall) {
  if (!fall.after) return fmt::format("{} falls on tick {}", quote(fall.name), fall.falls);
  return fmt::format("{} falls {} after {} (mod 4)", quote(fall.name), fall.falls, quote(*fall.after));
}

std::string claim(const ExpectedContents& contents) {
  const bool exactly = contents.nothing_else && !contents.items.empty();
  return fmt::format("the container at {} holds {}{}", point_text(contents.container.corner()),
                     exactly ? "exactly " : "", items_text(contents.items));
}

std::string claim(const ExpectedPopulation& population) {
  const std::string_view type = population.kind.empty() ? name_of(population.type) : population.kind;
  return fmt::format("{} {}{}", count_text(population.count),
                     population.name ? "named " + quote(*population.name) : fmt::format("of type {}", type),
                     population.zone ? " " + zone_text(*population.zone) : "");
}

}  // namespace

std::string claim_of(const Expectation& expectation) {
  std::string text = std::visit([](const auto& what) { return claim(what); }, expectation.what);
  if (!expectation.tick) return text;
  const bool is_fall = std::holds_alternative<ExpectedFall>(expectation.what);
  return fmt::format("{}{} tick {}", text, is_fall ? ", looking from" : " at", *expectation.tick);
}

std::string point_text(const Vec3& point) { return fmt::format("[{}, {}, {}]", point.x, point.y, point.z); }

std::string items_text(const std::map<ItemType, CountRange>& items) {
  std::string text;
  for (const auto& [item, count] : items) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count_text(count), name_of(item));
  }
  return text.empty() ? "nothing" : text;
}

}  // namespace mobtick
