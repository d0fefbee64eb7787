#pragma once

#include <optional>

#include "feeds/onlooker.h"
#include "net/network.h"
#include "server/client_view.h"

namespace mobtick::server {

class Game;

/// One connected player. It turns their requests into the engine's commands, and decides nothing about the
/// game.
class Session {
 public:
  /// Logs the player on, or makes a new one. Throws InputError if it cannot.
  Session(Game& game, net::ConnectionId connection, const net::Joined& joined);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  net::ConnectionId connection() const { return connection_; }
  const net::Profile& profile() const { return profile_; }
  bool is_operator() const { return operator_; }
  Handle handle() const { return onlooker_.player; }
  /// Empty only if a scenario has removed it.
  std::optional<Player> player() const;
  feeds::Onlooker& onlooker() { return onlooker_; }
  protocol::Frames& out() { return onlooker_.out; }
  void tell(const protocol::Text& text);

  /// Throws InputError for one that no honest client sends.
  void handle(const protocol::Request& request);
  /// Gives the client a new world if its player has left the one that it has. It must come before any feed is
  /// used.
  void follow_player();
  /// The last that is added to `out` in a frame.
  void end_frame();
  /// Puts the player away.
  void log_off();

 private:
  void send_login(const Player& player);
  void write_world(protocol::Writer& out, const Player& player) const;
  void change_world(const Player& player, bool respawned);
  void enter_world(const Player& player);
  void send_position(const Player& player, bool with_angles);

  /// Returns whether the engine carried it out.
  template <class PlayerCommand>
  bool give(PlayerCommand command);
  BlockPos lowered(const BlockPos& pos) const { return pos - BlockPos{0, onlooker_.lift, 0}; }
  bool may_speak();

  template <class Other>
  void on(const Other& /*answered_by_the_network*/) {}
  void on(const protocol::request::ConfirmTeleport& confirm);
  void on(const protocol::request::ChunksReceived& received);
  void on(const protocol::request::Settings& settings);
  void on(const protocol::request::Chat& chat);
  void on(const protocol::request::Command& command);
  void on(const protocol::request::Complete& complete);
  void on(const protocol::request::Deed& deed);
  void on(const protocol::request::HoldKeys& keys);
  void on(const protocol::request::Sprint& sprint);
  void on(const protocol::request::LeaveBed& leave);
  void on(const protocol::request::Swing& swing);
  void on(const protocol::request::Attack& attack);
  void on(const protocol::request::Interact& interact);
  void on(const protocol::request::ChangeGameMode& change);
  void on(const protocol::request::DigBlock& dig);
  void on(const protocol::request::UseOnBlock& use);
  void on(const protocol::request::UseHeld& use);
  void on(const protocol::request::ClickWindow& click);
  void on(const protocol::request::CloseWindow& close);

  template <class PlayerCommand>
  void on_deed(const PlayerCommand& command);
  void on_deed(Move move);
  void on_deed(const SelectSlot& select);
  void on_deed(const SetFlying& set);
  void on_deed(const Respawn& respawn);

  Game& game_;
  Simulation& simulation_;
  net::ConnectionId connection_;
  net::Profile profile_;
  bool operator_;
  feeds::Onlooker onlooker_;
  ClientView view_;

  Path anchor_;  // Of the space that the client is shown.
  GameMode listed_mode_{};
  Keys keys_;
  std::int32_t teleports_ = 0;
  bool awaits_teleport_ = false;  // Until it confirms the last, its moves are from before that.
  bool has_ground_ = false;
  std::optional<std::int32_t> sequence_;  // The last that it has yet to be answered.
  int chatter_ = 0;                       // In frames of silence that it owes.
};

}  // namespace mobtick::server
