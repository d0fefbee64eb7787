#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include <sys/stat.h>

namespace mobtick {

/// Throws InputError, as in "cannot be written: the disk is full", for a value of errno.
[[noreturn]] void fail_to_be(std::string_view done, int error);

/// An open file. Its functions throw InputError, without the file's name.
class Descriptor {
 public:
  /// Takes what open() returned, even if that failed.
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Of a regular file only.
  static Descriptor for_reading(const std::filesystem::path& file);

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }
  struct stat status() const;

  void read(std::int64_t offset, std::span<char> bytes) const;
  void write(std::int64_t offset, std::string_view bytes) const;

 private:
  int number_;
};

}  // namespace mobtick
