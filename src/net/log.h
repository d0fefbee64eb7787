// One line for each event, such as `event=joined player="Name" count=3`, through spdlog's default logger.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

namespace mobtick::net {

class LogField {
 public:
  /// The text is quoted and escaped, so that it can neither start a line nor steer a terminal.
  LogField(std::string_view key, std::string_view text);
  template <class Number>
    requires std::is_arithmetic_v<Number>
  LogField(std::string_view key, Number number) : written_(fmt::format("{}={}", key, number)) {}

  const std::string& written() const { return written_; }

 private:
  std::string written_;
};

/// As in log_event("joined", {{"player", name}, {"count", 3}}). Any thread may call these.
void log_event(std::string_view event, std::initializer_list<LogField> fields = {});
void log_warning(std::string_view event, std::initializer_list<LogField> fields = {});

}  // namespace mobtick::net
