#pragma once

#include <map>
#include <memory>

#include "feeds/chunk_feed.h"
#include "feeds/entity_feed.h"
#include "net/log.h"
#include "scenario/runner.h"
#include "server/metrics.h"
#include "server/session.h"

namespace mobtick::server {

/// A scenario that is running live, and those who are connected to it. One thread does all of it.
class Game {
 public:
  /// Makes the world, and then listens. Both arguments must outlive it.
  Game(const Scenario& scenario, const ServerOptions& options);

  /// Takes in what clients have sent, runs the ticks that are due, and sends what has changed.
  void run_frame();
  /// Sends everyone away, and saves.
  void shut_down();
  bool is_stopping() const { return stopping_; }

  /// Carries out a command, and answers the player or, without one, the console.
  void obey(Session* sender, std::string_view line);
  void obey_console(std::string_view line) { obey(nullptr, line); }

  // For sessions and commands.

  const ServerOptions& options() const { return options_; }
  Simulation& simulation() { return runner_.simulation(); }
  Roster& roster() { return runner_.roster(); }
  const Vec3& spawn() const { return spawn_; }
  feeds::ChunkFeed& chunks() { return chunks_; }
  feeds::EntityFeed& entities() { return entities_; }
  Pace& pace() { return pace_; }
  /// In the order of joining.
  std::vector<Session*> sessions() const;

  /// Frames that everyone gets at the end of this frame.
  protocol::Frames& to_all() { return to_all_; }
  void announce(const protocol::Text& text);
  void add_time_and_pace(protocol::Frames& out);
  /// A player's or a scenario's name for it, or else its type.
  std::string name_of(const Who& entity);
  void kick(const Session& session, const std::string& reason) {
    network_.kick(session.connection(), reason);
  }
  /// Throws InputError if there is no file to save to, or the last save is still being written.
  void start_save();
  void stop() { stopping_ = true; }

 private:
  void take_arrivals();
  void welcome(net::ConnectionId connection, const net::Joined& joined);
  void see_off(net::ConnectionId connection);
  void run_tick();
  void tell_of_tick();
  void tell_of_deaths();
  void send_all();
  void tend_saves();
  void publish_metrics();

  const ServerOptions& options_;
  Runner runner_;
  Vec3 spawn_;
  std::optional<Saver> saver_;
  net::Network network_;
  feeds::ChunkFeed chunks_;
  feeds::EntityFeed entities_;
  std::map<net::ConnectionId, std::unique_ptr<Session>> sessions_;
  protocol::Frames to_all_;

  Pace pace_;
  FrameTimes times_;
  std::int64_t frames_ = 0;
  Clock::time_point started_at_ = Clock::now();
  std::int64_t frames_granted_ = 0;  // To clients, for their moves.
  Clock::time_point saved_at_ = Clock::now();
  std::int64_t failed_saves_ = 0;
  bool saving_ = false;
  bool stopping_ = false;
};

}  // namespace mobtick::server
