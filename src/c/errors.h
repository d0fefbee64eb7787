// Exceptions on the inside, statuses on the outside.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "mobtick.h"
#include "mobtick/error.h"
#include "mobtick/limits.h"

namespace mobtick::c {

struct StaleHandle : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Misuse : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Error, class... Values>
[[noreturn]] void reject(fmt::format_string<Values...> format, Values&&... values) {
  throw Error(fmt::format(format, std::forward<Values>(values)...));
}

/// Of the exception that is being handled, whose message it keeps for this thread.
mobtick_status status_of_exception() noexcept;

/// The body of every function of the interface.
template <class Work>
mobtick_status guarded(Work work) noexcept {
  try {
    work();
    return MOBTICK_OK;
  } catch (...) {
    return status_of_exception();
  }
}

/// How many calls have failed on this thread.
std::uint64_t failures_so_far();

/// Calls the host, and throws if it returns a negative status. If that came from here, so does the message.
template <class Callback>
mobtick_answer answer_of(Callback callback) {
  const std::uint64_t earlier = failures_so_far();
  const mobtick_answer answer = callback();
  if (answer >= 0) return answer;
  if (failures_so_far() != earlier) throw InputError(mobtick_error_message());
  reject<InputError>("a callback returned {}", answer);
}

template <class Pointer>
Pointer not_null(Pointer pointer, const char* name) {
  if (pointer == nullptr) reject<Misuse>("'{}' is null", name);
  return pointer;
}

template <class Item>
std::span<Item> array_of(Item* items, std::size_t count, const char* name) {
  if (count > limits::kEntities)
    reject<Misuse>("'{}' can have at most {} items, not {}", name, limits::kEntities, count);
  return {count > 0 ? not_null(items, name) : items, count};
}

}  // namespace mobtick::c
