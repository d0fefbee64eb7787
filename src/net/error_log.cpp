#include "net/error_log.h"

#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <poll.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

namespace mobtick::net {
namespace {

/// Not through stdio, whose lock a stuck write would hold against the program's exit.
void write_to_standard_error(std::string_view bytes) {
  while (!bytes.empty()) {
    pollfd output{.fd = STDERR_FILENO, .events = POLLOUT};
    poll(&output, 1, -1);
    const ssize_t count = ::write(STDERR_FILENO, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR && errno != EAGAIN) return;
    if (count > 0) bytes.remove_prefix(count);
  }
}

}  // namespace

/// spdlog's own queue will not do, as it waits at exit for as long as the reader does.
class ErrorLog::Sink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  void write_until_closed() {
    std::unique_lock lock(mutex_);
    while (!closing_ || !backlog_.empty()) {
      changed_.wait(lock, [this] { return closing_ || !backlog_.empty(); });
      if (left_out_ > 0) {
        const std::string line = fmt::format("event=lines_left_out count={}", std::exchange(left_out_, 0));
        add({"", spdlog::level::warn, line});
      }
      const std::string lines = std::exchange(backlog_, {});
      lock.unlock();
      write_to_standard_error(lines);
      ++writes_;
      lock.lock();
    }
    closed_ = true;
    changed_.notify_all();
  }

  void close() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, std::chrono::seconds(2), [this] { return closed_; });
  }

  std::uint64_t writes() const { return writes_; }

 protected:
  void sink_it_(const spdlog::details::log_msg& message) override {
    constexpr std::size_t kLongestBacklog = 1 << 20;
    if (backlog_.size() >= kLongestBacklog) {
      ++left_out_;
      return;
    }
    add(message);
    changed_.notify_all();
  }
  void flush_() override {}

 private:
  void add(const spdlog::details::log_msg& message) {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    backlog_.append(line.data(), line.size());
  }

  std::condition_variable changed_;
  std::string backlog_;
  std::int64_t left_out_ = 0;
  std::atomic<std::uint64_t> writes_ = 0;
  bool closing_ = false;
  bool closed_ = false;
};

ErrorLog::ErrorLog() : sink_(std::make_shared<Sink>()) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("mobtick", sink_));
  spdlog::set_pattern("time=%Y-%m-%dT%H:%M:%S.%eZ level=%l %v", spdlog::pattern_time_type::utc);
  // It may be stuck for good, so nothing can join it.
  std::thread([sink = sink_] { sink->write_until_closed(); }).detach();
}

ErrorLog::~ErrorLog() { sink_->close(); }

std::uint64_t ErrorLog::writes() const { return sink_->writes(); }

}  // namespace mobtick::net
