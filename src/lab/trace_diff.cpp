#include "lab/trace_diff.h"

#include <cmath>

#include <fmt/format.h>

#include "core/long_addition.h"
#include "core/names.h"
#include "lab/trace_reader.h"
#include "mobtick/error.h"

namespace mobtick {
namespace {

struct FieldDifference {
  std::string path;
  const TraceRow* first = nullptr;  ///< Null where the field is missing.
  const TraceRow* second = nullptr;
};

const TraceRow* member_of(const TraceRow& object, const std::string& key) {
  const auto found = object.find(key);
  return found == object.end() ? nullptr : &*found;
}

/// A run repeats bit for bit, so even the sign of a zero counts.
bool is_same_value(const TraceRow& first, const TraceRow& second) {
  if (first != second) return false;
  if (!first.is_number_float() || !second.is_number_float()) return true;
  return std::signbit(first.get<double>()) == std::signbit(second.get<double>());
}

std::string plain_text(const TraceRow& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Empty for a line that has none, or something else under that key.
std::optional<Path> path_in(const TraceRow& row) {
  const TraceRow* text = member_of(row, "path");
  if (text == nullptr || !text->is_string()) return std::nullopt;
  try {
    return parse_path(text->get_ref<const std::string&>());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A long path would hide the step that matters.
std::string path_against(const Path& path, const Path& other) {
  constexpr int kMostShown = 12;
  if (std::max(path.level(), other.level()) <= kMostShown) return TraceRow(to_string(path)).dump();
  const int common = path.common_level(other);
  if (common == path.level()) return fmt::format("a path that ends after step {}", common);
  return fmt::format("{} as step {} of {}", to_string(Path({path.steps()[common]})), common + 1,
                     path.level());
}

/// Such as "item 'A' (id 3)", or "the block event at [2,1,1]".
std::string subject_of(const TraceRow& row) {
  std::string entity = row.contains("type") ? plain_text(row["type"]) : "entity";
  if (row.contains("name")) entity += fmt::format(" {}", quote(plain_text(row["name"])));
  if (row.contains("id")) entity += fmt::format(" (id {})", row["id"].dump());
  if (!row.contains("event")) return entity;
  std::string event = fmt::format("the {} event", plain_text(row["event"]));
  if (row.contains("id")) return event + " of " + entity;
  if (row.contains("pos")) event += " at " + row["pos"].dump();
  const std::optional<Path> chunk = path_in(row);
  return chunk ? event + " in " + describe(*chunk) : event;
}

std::int64_t tick_of(const TraceRow& row) { return row["tick"].get<std::int64_t>(); }

class RowComparer {
 public:
  explicit RowComparer(const std::set<std::string>& ignored) : ignored_(ignored) {}

  /// Whether two lines are about the same thing on the same tick. A name outranks an id, which may shift.
  bool match(const TraceRow& first, const TraceRow& second) const {
    const auto agree = [&](const std::string& key) { return !compare_member(first, second, key, key); };
    return agree("tick") && agree("event") && agree("name") && (first.contains("name") || agree("id"));
  }

  /// Of several fields that differ, it gives the most telling.
  std::optional<FieldDifference> compare_rows(const TraceRow& first, const TraceRow& second) const {
    for (const std::string key : {"id", "type", "path", "pos", "velocity"}) {
      if (auto found = compare_member(first, second, key, key)) return found;
    }
    return compare_members(first, second, "");
  }

 private:
  std::optional<FieldDifference> compare(const TraceRow* first, const TraceRow* second,
                                         const std::string& path) const {
    if (first == nullptr && second == nullptr) return std::nullopt;
    if (first == nullptr || second == nullptr) return FieldDifference{path, first, second};
    if (first->is_object() && second->is_object()) return compare_members(*first, *second, path);
    if (first->is_array() && second->is_array() && first->size() == second->size()) {
      return compare_items(*first, *second, path);
    }
    if (is_same_value(*first, *second)) return std::nullopt;
    return FieldDifference{path, first, second};
  }

  std::optional<FieldDifference> compare_member(const TraceRow& first, const TraceRow& second,
                                                const std::string& key, const std::string& path) const {
    if (ignored_.contains(key)) return std::nullopt;
    if (path == "path") {
      const std::optional<Path> chunk = path_in(first);
      if (chunk && chunk == path_in(second)) return std::nullopt;
    }
    return compare(member_of(first, key), member_of(second, key), path);
  }

  std::optional<FieldDifference> compare_members(const TraceRow& first, const TraceRow& second,
                                                 const std::string& path) const {
    for (const TraceRow* object : {&first, &second}) {
      for (const auto& member : object->items()) {
        const std::string& key = member.key();
        if (object == &second && first.contains(key)) continue;
        const std::string inner = path.empty() ? key : fmt::format("{}.{}", path, key);
        if (auto found = compare_member(first, second, key, inner)) return found;
      }
    }
    return std::nullopt;
  }

  std::optional<FieldDifference> compare_items(const TraceRow& first, const TraceRow& second,
                                               const std::string& path) const {
    for (std::size_t index = 0; index < first.size(); ++index) {
      if (auto found = compare(&first[index], &second[index], fmt::format("{}[{}]", path, index)))
        return found;
    }
    return std::nullopt;
  }

  const std::set<std::string>& ignored_;
};

/// A trace's place, which is past its end if there is no row.
struct TracePlace {
  std::int64_t line = 0;
  std::optional<TraceRow> row;

  TraceSide side() const {
    return {line, row ? fmt::format("{} on tick {}", subject_of(*row), tick_of(*row)) : "no more lines"};
  }
  /// In the order of a trace: by tick, and events before entities.
  std::pair<std::int64_t, int> rank() const {
    return row ? std::pair(tick_of(*row), row->contains("event") ? 0 : 1) : std::pair(INT64_MAX, 2);
  }
};

/// Lines that account for ids are passed over: they would hide the first entity that a shifted id touches.
bool advance_past_ids(TraceReader& reader) {
  while (reader.advance()) {
    if (!reader.text().contains("ids")) return true;  // Saves parsing most lines.
    const TraceRow row = reader.parse();
    if (const TraceRow* event = member_of(row, "event"); event == nullptr || *event != "ids") return true;
  }
  return false;
}

TracePlace place_of(const TraceReader& reader, bool has_line) {
  return has_line ? TracePlace{reader.line(), reader.parse()} : TracePlace{};
}

std::optional<TraceDifference> difference_at(const TracePlace& first, const TracePlace& second,
                                             const RowComparer& comparer) {
  if (!first.row || !second.row || !comparer.match(*first.row, *second.row)) {
    const TraceRow& earlier = second.rank() < first.rank() ? *second.row : *first.row;
    std::string subject = subject_of(earlier);
    // Either may be the one that the other trace lacks.
    if (first.rank() == second.rank()) subject += " or " + subject_of(*second.row);
    return TraceDifference{tick_of(earlier), subject, "", {first.side(), second.side()}};
  }
  const std::optional<FieldDifference> field = comparer.compare_rows(*first.row, *second.row);
  if (!field) return std::nullopt;
  const auto text = [&](const TraceRow* value, const TraceRow& row,
                        const TraceRow& other_row) -> std::string {
    if (value == nullptr) return "no such field";
    const std::optional<Path> own = field->path == "path" ? path_in(row) : std::nullopt;
    if (!own) return value->dump();
    const std::optional<Path> other = path_in(other_row);
    return other ? path_against(*own, *other) : describe(*own);
  };
  return TraceDifference{tick_of(*first.row),
                         subject_of(*first.row),
                         field->path,
                         {TraceSide{first.line, text(field->first, *first.row, *second.row)},
                          {second.line, text(field->second, *second.row, *first.row)}}};
}

}  // namespace

TraceComparison compare_traces(const std::filesystem::path& first, const std::filesystem::path& second,
                               const std::set<std::string>& ignored) {
  TraceReader one(first);
  TraceReader other(second);
  const RowComparer comparer(ignored);
  for (TraceComparison result;; ++result.same_lines) {
    const bool one_goes_on = advance_past_ids(one);
    const bool other_goes_on = advance_past_ids(other);
    if (!one_goes_on && !other_goes_on) return result;
    // Read even if the lines are alike, or two copies of any file would pass for traces.
    const TracePlace place = place_of(one, one_goes_on);
    if (one_goes_on && other_goes_on && one.text() == other.text()) continue;
    result.difference = difference_at(place, place_of(other, other_goes_on), comparer);
    if (result.difference) return result;
  }
}

}  // namespace mobtick
