#include "net/metrics_page.h"

#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <fmt/format.h>

namespace mobtick::net {

struct MetricsPage::Scrape {
  explicit Scrape(Socket accepted) : socket(std::move(accepted)), timer(socket.get_executor()) {}

  static void cut_off(const std::weak_ptr<Scrape>& weak) {
    std::error_code ignored;
    if (const auto scrape = weak.lock()) std::ignore = scrape->socket.close(ignored);
  }

  Socket socket;
  asio::steady_timer timer;
  std::string request;
  std::string response;
};

MetricsPage::MetricsPage(asio::io_context& io, int port, Seconds time_limit,
                         std::function<std::string()> lines)
    : time_limit_(time_limit),
      lines_(std::move(lines)),
      listener_(
          io, asio::ip::address_v4::loopback(), port, [this](Socket socket) { welcome(std::move(socket)); },
          [] { return false; }) {}

void MetricsPage::welcome(Socket socket) {
  constexpr std::size_t kMostScrapes = 16;
  constexpr std::size_t kLongestRequest = 8 << 10;
  std::erase_if(scrapes_, [](const std::weak_ptr<Scrape>& each) { return each.expired(); });
  if (scrapes_.size() == kMostScrapes) {
    Scrape::cut_off(scrapes_.front());
    scrapes_.pop_front();
  }

  const auto scrape = std::make_shared<Scrape>(std::move(socket));
  scrapes_.push_back(scrape);
  scrape->timer.expires_after(as_duration(time_limit_));
  scrape->timer.async_wait([weak = scrapes_.back()](std::error_code /*gone*/) { Scrape::cut_off(weak); });
  const auto on_request = [this, scrape](std::error_code error, std::size_t /*size*/) {
    if (error) return;
    scrape->response = respond(scrape->request);
    asio::async_write(scrape->socket, asio::buffer(scrape->response),
                      [scrape](std::error_code, std::size_t) {});
  };
  asio::async_read_until(scrape->socket, asio::dynamic_buffer(scrape->request, kLongestRequest), "\r\n\r\n",
                         on_request);
}

std::string MetricsPage::respond(std::string_view request) const {
  const bool found = request.starts_with("GET /metrics ") || request.starts_with("GET /metrics?");
  const std::string body = found ? lines_() : "Only GET /metrics is served.\n";
  return fmt::format(
      "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: {}\r\n"
      "Connection: close\r\n\r\n{}",
      found ? "200 OK" : "404 Not Found", body.size(), body);
}

}  // namespace mobtick::net
