#include "net/log.h"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

namespace mobtick::net {
namespace {

std::string log_line(std::string_view event, std::initializer_list<LogField> fields) {
  std::string line = fmt::format("event={}", event);
  for (const LogField& field : fields) line.append(" ").append(field.written());
  return line;
}

/// As a JSON string, all in ASCII.
std::string quoted_for_log(std::string_view text) {
  constexpr std::size_t kLongest = 1024;
  std::string shown(text.substr(0, kLongest));
  if (text.size() > kLongest) shown += "...";
  return nlohmann::json(shown).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

LogField::LogField(std::string_view key, std::string_view text)
    : written_(fmt::format("{}={}", key, quoted_for_log(text))) {}

void log_event(std::string_view event, std::initializer_list<LogField> fields) {
  spdlog::default_logger_raw()->log(spdlog::level::info, spdlog::string_view_t(log_line(event, fields)));
}

void log_warning(std::string_view event, std::initializer_list<LogField> fields) {
  spdlog::default_logger_raw()->log(spdlog::level::warn, spdlog::string_view_t(log_line(event, fields)));
}

}  // namespace mobtick::net
