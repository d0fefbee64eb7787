// Lines are put together by hand: a tree of JSON values for each would cost many times the tick itself.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include "scenario/roster.h"

namespace mobtick {

/// Writes JSON Lines a field at a time. Any call may throw InputError if the file cannot be written.
class TraceFile {
 public:
  /// Creates or empties the file. The roster gives entities their names.
  TraceFile(const std::filesystem::path& path, const Roster& roster);

  void begin_line(std::int64_t tick);
  void end_line();
  void begin_object(std::string_view key);
  void end_object();

  // Keys, and the game's names that are given as words, need no escapes.
  void word(std::string_view key, std::string_view word);
  void text(std::string_view key, std::string_view text);
  void truth(std::string_view key, bool truth);
  void whole(std::string_view key, std::int64_t number);
  void decimal(std::string_view key, double number);
  void vector(std::string_view key, const Vec3& vector);
  void texts(std::string_view key, std::span<const std::string> texts);
  void vectors(std::string_view key, std::span<const Vec3> vectors);
  void cell(std::string_view key, const BlockPos& pos);
  /// "pos", and before it "path" unless the space is an ordinary world's level. With a path, "pos" is inside
  /// that chunk.
  void place(const Simulation& space, const Vec3& pos);
  void place(const Simulation& space, const BlockPos& cell);
  void block(std::string_view key, BlockState block);
  /// Its id, its name if it has one, and its type.
  void identity(const Who& entity);

  void close();

 private:
  void put(std::string_view text) { buffer_.append(text); }
  void put_key(std::string_view key);
  void put_path(const Simulation& space, const BlockPos& cell);
  void put_decimal(double number);
  void put_vector(const Vec3& vector);
  template <class Item, class PutItem>
  void put_list(std::string_view key, std::span<const Item> items, PutItem put_item) {
    put_key(key);
    put("[");
    for (const Item& item : items) {
      if (&item != items.data()) put(",");
      put_item(item);
    }
    put("]");
  }

  void flush();
  void require_written() const;

  std::filesystem::path path_;
  const Roster& roster_;
  std::ofstream file_;
  fmt::memory_buffer buffer_;
  bool object_is_empty_ = false;
  tsl::robin_map<std::string_view, std::string> escaped_names_;  ///< Keyed by the roster's own text.
  tsl::robin_map<BlockState, std::string> block_texts_;
  /// A later space may have the address of one that is gone, so each has the path that it is the text of.
  std::map<const Simulation*, std::pair<Path, std::string>> anchor_texts_;
};

}  // namespace mobtick
