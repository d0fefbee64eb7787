#include "server/console_input.h"

#include <array>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

#include "net/log.h"

namespace mobtick::server {

std::vector<std::string> ConsoleInput::take_lines() {
  constexpr std::size_t kLongestLine = 1 << 16;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (ended_ || poll(&input, 1, 0) <= 0) return {};
  std::array<char, kLongestLine> piece{};
  const ssize_t count = read(STDIN_FILENO, piece.data(), piece.size());
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  if (count > 0) unfinished_.append(piece.data(), count);
  if (ended_) unfinished_ += '\n';

  std::vector<std::string> lines;
  for (std::size_t end = unfinished_.find('\n'); end != std::string::npos; end = unfinished_.find('\n')) {
    if (end > kLongestLine) {
      net::log_event("refused", {{"text", "a line can have at most 64 KiB"}});
    } else {
      lines.push_back(unfinished_.substr(0, end));
    }
    unfinished_.erase(0, end + 1);
  }
  // Enough is kept to know, when it ends, that it was too long.
  if (unfinished_.size() > kLongestLine) unfinished_.resize(kLongestLine + 1);
  return lines;
}

}  // namespace mobtick::server
