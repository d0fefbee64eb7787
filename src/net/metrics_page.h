#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "net/listener.h"

namespace mobtick::net {

/// Serves GET /metrics on 127.0.0.1.
class MetricsPage {
 public:
  MetricsPage(asio::io_context& io, int port, Seconds time_limit, std::function<std::string()> lines);

  int port() const { return listener_.port(); }

 private:
  struct Scrape;

  void welcome(Socket socket);
  std::string respond(std::string_view request) const;

  Seconds time_limit_;
  std::function<std::string()> lines_;
  std::deque<std::weak_ptr<Scrape>> scrapes_;  ///< The oldest first.
  Listener listener_;
};

}  // namespace mobtick::net
