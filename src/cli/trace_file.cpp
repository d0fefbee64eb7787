#include "cli/trace_file.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <system_error>
#include <utility>

#include <fmt/compile.h>

#include "cli/json_report.h"
#include "core/fail.h"
#include "core/long_addition.h"

namespace mobtick {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 16;

}  // namespace

TraceFile::TraceFile(const std::filesystem::path& path, const Roster& roster)
    : path_(path), roster_(roster), file_(path, std::ios::binary) {
  require_written();
}

void TraceFile::begin_line(std::int64_t tick) {
  put(R"({"tick":)");
  put(fmt::format_int(tick).c_str());
}

void TraceFile::end_line() {
  put("}\n");
  if (buffer_.size() >= kBufferBytes) flush();
}

void TraceFile::begin_object(std::string_view key) {
  put_key(key);
  buffer_.push_back('{');
  object_is_empty_ = true;
}

void TraceFile::end_object() {
  buffer_.push_back('}');
  object_is_empty_ = false;
}

void TraceFile::word(std::string_view key, std::string_view word) {
  put_key(key);
  buffer_.push_back('"');
  put(word);
  buffer_.push_back('"');
}

void TraceFile::text(std::string_view key, std::string_view text) {
  put_key(key);
  put(json_string(text));
}

void TraceFile::truth(std::string_view key, bool truth) {
  put_key(key);
  put(truth ? "true" : "false");
}

void TraceFile::whole(std::string_view key, std::int64_t number) {
  put_key(key);
  put(fmt::format_int(number).c_str());
}

void TraceFile::decimal(std::string_view key, double number) {
  put_key(key);
  put_decimal(number);
}

void TraceFile::vector(std::string_view key, const Vec3& vector) {
  put_key(key);
  put_vector(vector);
}

void TraceFile::vectors(std::string_view key, std::span<const Vec3> vectors) {
  put_list(key, vectors, [&](const Vec3& vector) { put_vector(vector); });
}

void TraceFile::texts(std::string_view key, std::span<const std::string> texts) {
  put_list(key, texts, [&](const std::string& text) { put(json_string(text)); });
}

void TraceFile::put_vector(const Vec3& vector) {
  buffer_.push_back('[');
  put_decimal(vector.x);
  buffer_.push_back(',');
  put_decimal(vector.y);
  buffer_.push_back(',');
  put_decimal(vector.z);
  buffer_.push_back(']');
}

void TraceFile::cell(std::string_view key, const BlockPos& pos) {
  put_key(key);
  fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("[{},{},{}]"), pos.x, pos.y, pos.z);
}

void TraceFile::place(const Simulation& space, const Vec3& pos) {
  if (space.is_ordinary()) {
    vector("pos", pos);
    return;
  }
  put_path(space, cell_of(pos));
  Vec3 inside = pos - chunk_corner(cell_of(pos)).corner();
  // Just below a corner, the difference rounds up to 16.
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
    inside[axis] = std::min(inside[axis], std::nextafter(16.0, 0.0));
  vector("pos", inside);
}

void TraceFile::place(const Simulation& space, const BlockPos& cell) {
  if (!space.is_ordinary()) put_path(space, cell);
  this->cell("pos", space.is_ordinary() ? cell : cell - chunk_corner(cell));
}

/// Spelling out a deep path costs far more than copying it, so this copies the anchor's and corrects its end.
void TraceFile::put_path(const Simulation& space, const BlockPos& cell) {
  constexpr std::size_t kMostAnchors = 1024;
  constexpr std::size_t kStepWidth = 4;  // With the underscore or the quote that follows it.
  if (anchor_texts_.size() > kMostAnchors) anchor_texts_.clear();
  const Path& anchor = space.anchor();
  auto& [known, text] = anchor_texts_[&space];
  if (known.level() != anchor.level() || known.common_level(anchor) != anchor.level()) {
    known = anchor;
    text = to_string(anchor);
  }
  word("path", text);

  ChunkOffset carry = widened(coarser(cell, 4));
  char* digits = buffer_.end();
  for (int level = anchor.level(); level > 0 && carry != ChunkOffset{}; --level) {
    digits -= kStepWidth;
    const Step step = add_with_carry(anchor.steps()[level - 1], carry);
    fmt::format_to(digits, FMT_COMPILE("{:03x}"), static_cast<unsigned>(step));
  }
}

void TraceFile::block(std::string_view key, BlockState block) {
  std::string& known = block_texts_[block];
  if (known.empty()) known = to_string(block);
  word(key, known);
}

void TraceFile::identity(const Who& entity) {
  whole("id", entity.id);
  if (const std::string* name = roster_.name_of(entity.handle)) {
    std::string& escaped = escaped_names_[*name];
    if (escaped.empty()) escaped = json_string(*name);
    put_key("name");
    put(escaped);
  }
  word("type", name_of(entity.type));
}

void TraceFile::close() {
  flush();
  file_.close();
  require_written();
}

void TraceFile::put_key(std::string_view key) {
  if (!std::exchange(object_is_empty_, false)) buffer_.push_back(',');
  buffer_.push_back('"');
  put(key);
  buffer_.push_back('"');
  buffer_.push_back(':');
}

/// The shortest text that reads back as the same number, and never as an integer.
void TraceFile::put_decimal(double number) {
  const std::size_t start = buffer_.size();
  fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"), number);
  const auto is_mark = [](char letter) { return letter == '.' || letter == 'e'; };
  if (std::none_of(buffer_.begin() + start, buffer_.end(), is_mark)) put(".0");
}

void TraceFile::flush() {
  file_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
  buffer_.clear();
  require_written();
}

void TraceFile::require_written() const {
  if (file_) return;
  const std::string cause = std::generic_category().message(errno);
  fail("{}: cannot write the trace: {}", path_.string(), cause);
}

}  // namespace mobtick
