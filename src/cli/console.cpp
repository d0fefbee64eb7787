#include "cli/console.h"

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/format.h>

namespace mobtick {
namespace {

void print_message(std::string_view label, std::string_view message) {
  std::fputs(fmt::format("mobtick: {}: {}\n", label, escape_controls(message)).c_str(), stderr);
}

}  // namespace

void print_result(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void print_notices(std::span<const std::string> notices) {
  for (const std::string& notice : notices) print_message("notice", notice);
}

void print_error(std::string_view message) { print_message("error", message); }

std::string escape_controls(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    safe += std::iscntrl(code) != 0 ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
  }
  return safe;
}

}  // namespace mobtick
