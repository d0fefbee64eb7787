#include "c/errors.h"

#include <array>
#include <cstdio>

#include "mobtick/version.h"

namespace mobtick::c {
namespace {

// Of a fixed size, so that reporting needs no memory. It has room for the longest path and more.
thread_local std::array<char, 8192> last_message{};
thread_local std::uint64_t failures = 0;

mobtick_status failed(mobtick_status status, const char* message) {
  std::snprintf(last_message.data(), last_message.size(), "%s", message);
  ++failures;
  return status;
}

}  // namespace

mobtick_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const InputError& error) {
    return failed(MOBTICK_BAD_INPUT, error.what());
  } catch (const StaleHandle& error) {
    return failed(MOBTICK_STALE_HANDLE, error.what());
  } catch (const Misuse& error) {
    return failed(MOBTICK_MISUSE, error.what());
  } catch (const std::bad_alloc&) {
    return failed(MOBTICK_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return failed(MOBTICK_INTERNAL_ERROR, error.what());
  } catch (...) {
    return failed(MOBTICK_INTERNAL_ERROR, "an unknown exception");
  }
}

std::uint64_t failures_so_far() { return failures; }

}  // namespace mobtick::c

const char* mobtick_error_message() { return mobtick::c::last_message.data(); }
const char* mobtick_version() { return mobtick::version(); }
