#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "net/conversation.h"

namespace mobtick::net::testing {

/// A venue that notes what it is told, and throws if that comes in an order that must never be.
struct Notebook final : Venue {
  static void insist(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  }

  void write(std::string_view bytes) override {
    insist(!cause, "nothing is written after the end");
    written += bytes;
  }
  int player_count() const override { return 0; }
  void ask_account_service(const std::string& /*name*/, const std::string& /*digest*/) override {}
  std::optional<std::string> admit(const Profile& profile) override {
    insist(!admitted && !cause && !profile.name.empty(), "a named player is admitted once");
    admitted = true;
    return std::nullopt;
  }
  void join(Joined /*joined*/) override {
    insist(admitted && !joined && !cause, "only the admitted join, and once");
    joined = true;
  }
  bool pass_on(protocol::Request /*request*/, std::size_t /*size*/) override {
    insist(joined && !cause, "requests come only in play");
    ++requests;
    return true;
  }
  void hang_up(Cause given, const std::string& why) override {
    insist(!cause && !why.empty(), "it ends once, with a reason");
    cause = given;
    reason = why;
  }

  std::string written;
  bool admitted = false;
  bool joined = false;
  int requests = 0;
  std::optional<Cause> cause;
  std::string reason;
};

}  // namespace mobtick::net::testing
