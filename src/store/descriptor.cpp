#include "store/descriptor.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "core/fail.h"

namespace mobtick {

void fail_to_be(std::string_view done, int error) {
  if (error == ENOSPC) fail("cannot be {}: the disk is full", done);
  fail("cannot be {}: {}", done, std::generic_category().message(error));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Descriptor Descriptor::for_reading(const std::filesystem::path& file) {
  // Opening a device or a FIFO could wait, or act on it.
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) fail_to_be("read", errno);
  if (S_ISDIR(status.st_mode)) fail("it is a folder");
  if (!S_ISREG(status.st_mode)) fail("it is not a regular file");
  Descriptor opened(::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!opened) fail_to_be("read", errno);
  return opened;
}

struct stat Descriptor::status() const {
  struct stat found{};
  if (::fstat(number_, &found) != 0) fail_to_be("read", errno);
  return found;
}

void Descriptor::read(std::int64_t offset, std::span<char> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::pread(number_, bytes.data(), bytes.size(), offset);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_to_be("read", errno);
    if (count == 0) fail("it is damaged: it is cut short");
    bytes = bytes.subspan(count);
    offset += count;
  }
}

void Descriptor::write(std::int64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::pwrite(number_, bytes.data(), bytes.size(), offset);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_to_be("written", errno);
    bytes.remove_prefix(count);
    offset += count;
  }
}

}  // namespace mobtick
