#include "server/game.h"

#include <system_error>

#include "core/fail.h"
#include "protocol/registries.h"
#include "server/command_table.h"
#include "server/player_list.h"
#include "server/spawn_point.h"
#include "sim/frozen.h"
#include "sim/realm.h"

namespace mobtick::server {

Game::Game(const Scenario& scenario, const ServerOptions& options)
    : options_(options),
      runner_(scenario),
      spawn_(spawn_point(runner_.simulation(), options.spawn)),
      network_(options.network),
      entities_({options.most_tracked}) {
  if (!options.save.empty()) saver_.emplace(options.save);
  for (const std::string& notice : runner_.notices()) net::log_warning("notice", {{"text", notice}});
  if (!saver_) net::log_warning("notice", {{"text", "nothing will be kept, as there is no --save FILE"}});
  if (const std::optional<int> port = network_.metrics_port()) net::log_event("metrics", {{"port", *port}});
  net::log_event(
      "listening",
      {{"host", options.network.host}, {"port", network_.port()}, {"version", protocol::kGameVersion}});
}

std::vector<Session*> Game::sessions() const {
  std::vector<Session*> all;
  std::ranges::transform(sessions_, std::back_inserter(all),
                         [](const auto& entry) { return entry.second.get(); });
  return all;
}

void Game::run_frame() {
  const Clock::time_point start = Clock::now();
  take_arrivals();
  int run = 0;
  for (; pace_.take_tick(run, start); ++run) run_tick();
  // Clients live by the clock, however many ticks have run.
  const std::int64_t by_clock = (start - started_at_) / kFrame;
  frames_granted_ = std::min(frames_granted_ + run, by_clock + 1);
  for (; frames_granted_ < by_clock; ++frames_granted_) pass_clients_tick(simulation());
  if (run == 0) {
    end_frozen_tick(simulation());
    roster().name_newcomers(simulation());
    tell_of_tick();
  }
  if (++frames_ % kTicksPerSecond == 0) {
    add_time_and_pace(to_all_);
    if (network_.metrics_port()) publish_metrics();
  }
  send_all();
  tend_saves();
  times_.add(Clock::now() - start);
}

void Game::take_arrivals() {
  for (Session* session : sessions()) session->follow_player();  // The console may have moved them.
  for (const auto& [connection, what] : network_.take_arrivals()) {
    if (const auto* joined = std::get_if<net::Joined>(&what)) welcome(connection, *joined);
    const auto found = sessions_.find(connection);
    if (found == sessions_.end()) continue;
    if (const auto* request = std::get_if<protocol::Request>(&what)) found->second->handle(*request);
    if (std::holds_alternative<net::Left>(what)) see_off(connection);
  }
}

void Game::welcome(net::ConnectionId connection, const net::Joined& joined) {
  try {
    sessions_.emplace(connection, std::make_unique<Session>(*this, connection, joined));
  } catch (const InputError& error) {
    network_.kick(connection, error.what());
    return;
  }
  Session& newcomer = *sessions_.at(connection);
  // Straight to each, since the entry must come before the entity.
  for (Session* other : sessions()) {
    const std::optional<Player> player = other->player();
    if (player) add_list_entry(newcomer.out(), other->profile(), player->game_mode());
    if (other != &newcomer) add_list_entry(other->out(), newcomer.profile(), newcomer.player()->game_mode());
  }
  announce({joined.profile.name + " joined the game", "yellow"});
}

void Game::see_off(net::ConnectionId connection) {
  const std::unique_ptr<Session> session = std::move(sessions_.extract(connection).mapped());
  session->log_off();
  for (Session* other : sessions()) add_list_removal(other->out(), session->profile().uuid);
  announce({session->profile().name + " left the game", "yellow"});
}

void Game::run_tick() {
  try {
    runner_.step();
  } catch (const InputError& error) {
    // That would end a run. Here the action is used up, and the next frame goes on from there.
    net::log_warning("action_failed", {{"cause", error.what()}});
    return;
  }
  tell_of_tick();
}

void Game::tell_of_tick() {
  for (Session* session : sessions()) session->follow_player();
  chunks_.note_tick(simulation());
  entities_.note_tick(simulation());
  tell_of_deaths();
}

void Game::tell_of_deaths() {
  for (const Death& death : simulation().events().deaths) {
    if (death.victim.type != "player"_entity) continue;
    for (Session* session : sessions()) {
      if (session->handle() != death.victim.handle) continue;
      const std::string& name = session->profile().name;
      const protocol::Text how{death.killer
                                   ? fmt::format("{} was killed by {}", name, name_of(death.killer))
                                   : fmt::format("{} died ({})", name, mobtick::name_of(death.type))};
      // One who has respawned within the same tick could never leave the death screen.
      if (const std::optional<Player> own = session->player(); own && !own->alive()) {
        session->out().add(protocol::PlayOut::DeathCombatEvent,
                           [&](protocol::Writer& packet) { packet.varint(death.victim.id).text(how); });
      }
      net::log_event("died", {{"player", name}, {"cause", mobtick::name_of(death.type)}});
      announce(how);
    }
  }
}

void Game::send_all() {
  constexpr std::size_t kCongestedFrom = 1 << 20;
  const std::vector<Session*> all = sessions();
  for (Session* session : all) {
    session->follow_player();
    session->onlooker().congested = network_.backlog(session->connection()) > kCongestedFrom;
    if (!session->player()) kick(*session, "Your player has been removed");
  }
  chunks_.send(simulation());
  entities_.send(simulation());
  for (Session* session : all) session->end_frame();
  for (Session* session : all) {
    session->out().append(to_all_.bytes());
    if (!session->out().empty()) network_.send(session->connection(), session->out().take());
  }
  to_all_.clear();
}

void Game::announce(const protocol::Text& text) {
  to_all_.add(protocol::PlayOut::SystemChat,
              [&](protocol::Writer& packet) { packet.text(text).flag(false); });
}

void Game::add_time_and_pace(protocol::Frames& out) {
  out.add(protocol::PlayOut::UpdateTime, [&](protocol::Writer& packet) {
    packet.i64(simulation().ticks()).varint(1).varint(protocol::id_in("world_clock", "overworld"));
    packet.varlong(simulation().time_of_day()).f32(0).f32(pace_.is_still() ? 0 : 1);
  });
  // Or clients would go on moving items and arrows by themselves.
  out.add(protocol::PlayOut::SetTickingState,
          [&](protocol::Writer& packet) { packet.f32(kTicksPerSecond).flag(pace_.is_still()); });
  if (!pace_.frozen()) return;
  out.add(protocol::PlayOut::StepTick,
          [&](protocol::Writer& packet) { packet.varint(static_cast<std::int32_t>(pace_.steps_left())); });
}

std::string Game::name_of(const Who& entity) {
  for (const Session* session : sessions()) {
    if (session->handle() == entity.handle) return session->profile().name;
  }
  const std::string* name = roster().name_of(entity.handle);
  return name != nullptr ? *name : std::string(mobtick::name_of(entity.type));
}

void Game::obey(Session* sender, std::string_view line) {
  const std::string_view who = sender != nullptr ? std::string_view(sender->profile().name) : "the console";
  const auto answer = [&](const std::string& words, bool failed) {
    if (sender != nullptr) sender->tell({words, failed ? "red" : ""});
    if (sender == nullptr) net::log_event(failed ? "refused" : "answer", {{"text", words}});
  };
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return;
  net::log_event("command", {{"by", who}, {"line", line}});
  try {
    for (const std::string& words : run_command_line(*this, sender, line)) answer(words, false);
  } catch (const InputError& error) {
    answer(error.what(), true);
  }
  for (Session* session : sessions()) session->follow_player();
}

void Game::start_save() {
  if (!saver_) fail("there is nowhere to save; start the server with --save FILE");
  if (saving_) fail("the last save is still being written");
  saved_at_ = Clock::now();
  try {
    saver_->start(simulation(), roster().names_by_uuid());
  } catch (const std::system_error& error) {
    fail("the save could not be started: {}", error.what());
  }
  saving_ = true;
}

void Game::tend_saves() {
  if (!saver_) return;
  try {
    if (saving_ && !saver_->busy()) {
      saving_ = false;
      saver_->finish();
      net::log_event("saved", {{"file", options_.save.string()}});
    }
    if (!saving_ && Clock::now() - saved_at_ >= std::chrono::seconds(options_.autosave_seconds)) start_save();
  } catch (const std::exception& error) {  // Whatever went wrong, the world is whole.
    ++failed_saves_;
    net::log_warning("save_failed", {{"cause", error.what()}});
    for (Session* session : sessions()) {
      if (session->is_operator())
        session->tell({fmt::format("The world was not saved: {}", error.what()), "red"});
    }
  }
}

void Game::shut_down() {
  take_arrivals();
  for (Session* session : sessions()) {
    network_.send(session->connection(), session->out().take());
    kick(*session, "The server has stopped");
    session->log_off();
  }
  sessions_.clear();
  if (saver_) {
    try {
      saver_->finish();
    } catch (const std::exception& error) {  // The next may yet work.
      net::log_warning("save_failed", {{"cause", error.what()}});
    }
    saver_->start(simulation(), roster().names_by_uuid());
    saver_->finish();
    net::log_event("saved", {{"file", options_.save.string()}});
  }
  net::log_event("stopped", {{"ticks", simulation().ticks()}});
}

void Game::publish_metrics() {
  std::size_t least_tracked = sessions_.empty() ? 0 : SIZE_MAX;
  for (Session* session : sessions())
    least_tracked = std::min(least_tracked, entities_.tracked_by(session->onlooker()));
  network_.publish_metrics(
      times_.lines() + metric("ticks_total", "counter", "Ticks that have run.", simulation().ticks()) +
      metric("entities", "gauge", "Entities that tick, on all levels.",
             Realm::of(simulation()).enrolment.present) +
      metric("least_tracked", "gauge", "The fewest entities that any player is shown.",
             static_cast<std::int64_t>(least_tracked)) +
      metric("failed_saves_total", "counter", "Saves that could not be written.", failed_saves_));
}

}  // namespace mobtick::server
