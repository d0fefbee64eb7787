#include "lab/trace_reader.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>

#include "core/fail.h"

namespace mobtick {
namespace {

constexpr std::size_t kLongestTraceLine = std::size_t{4} << 20;
/// Comparing and printing recurse, so the depth needs a bound.
constexpr int kDeepestTraceLine = 16;

bool nests_within(const TraceRow& value, int depth) {
  if (!value.is_structured()) return true;
  return depth > 0 && std::all_of(value.begin(), value.end(),
                                  [&](const TraceRow& part) { return nests_within(part, depth - 1); });
}

/// A trace that another program has written out again may spell 3 as 3.0.
bool is_whole(const TraceRow& value) {
  if (!value.is_number()) return false;
  const auto number = value.get<double>();
  return std::abs(number) <= 0x1p53 && number == std::floor(number);
}

}  // namespace

TraceReader::TraceReader(const std::filesystem::path& file)
    : file_(file.string()), buffer_(kLongestTraceLine), stream_(file, std::ios::binary) {
  if (!stream_) refuse_as_unreadable();
}

bool TraceReader::advance() {
  while (!stream_.eof()) {
    ++line_;
    stream_.getline(buffer_.data(), std::ssize(buffer_));
    if (stream_.bad()) refuse_as_unreadable();
    if (stream_.fail() && !stream_.eof())
      refuse(fmt::format("it is over {} MiB long", kLongestTraceLine >> 20));
    text_ = {buffer_.data(), static_cast<std::size_t>(stream_.gcount() - (stream_.eof() ? 0 : 1))};
    if (text_.find_first_not_of(" \t\r") != std::string_view::npos) return true;
  }
  return false;
}

TraceRow TraceReader::parse() const {
  // The parser would take a zero byte for the end.
  if (text_.contains('\0')) refuse("it is not UTF-8 text");
  TraceRow row = TraceRow::parse(text_, nullptr, false);
  if (!row.is_object()) refuse("it is not one whole JSON object in UTF-8");
  if (!nests_within(row, kDeepestTraceLine)) refuse(fmt::format("it nests over {} deep", kDeepestTraceLine));
  if (!row.contains("tick") || !is_whole(row["tick"])) refuse("it has no whole number as its 'tick'");
  return row;
}

void TraceReader::refuse(std::string_view cause) const {
  fail("{}:{}: not a line of a trace: {}", file_, line_, cause);
}

void TraceReader::refuse_as_unreadable() const {
  fail("{}: cannot read the trace: {}", file_, std::generic_category().message(errno));
}

}  // namespace mobtick
