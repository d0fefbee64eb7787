#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include <asio/thread_pool.hpp>

#include "net/conversation.h"

namespace mobtick::net {

/// Asks the game's session service whether a player has joined, on threads of its own.
class AccountService {
 public:
  /// Throws InputError unless the address is https, or http on loopback.
  AccountService(std::string address, Seconds time_limit);
  ~AccountService();

  /// `answer` is called once, on any thread. The question is given up once `asker` has expired.
  void ask(const std::string& name, const std::string& digest, const std::weak_ptr<const void>& asker,
           std::function<void(Verdict)> answer);

 private:
  /// Nothing if the player has not joined. Throws InputError if the service does not say.
  std::optional<Profile> fetch(const std::string& url, const std::weak_ptr<const void>& asker) const;

  std::string address_;
  Seconds time_limit_;
  bool on_loopback_;
  std::atomic<bool> stopping_ = false;
  std::atomic<std::size_t> questions_ = 0;
  asio::thread_pool threads_;
};

}  // namespace mobtick::net
