#include "core/names.h"
#include "server/command_table.h"
#include "server/game.h"
#include "server/session.h"

namespace mobtick::server {
namespace {

namespace request = protocol::request;

/// The client reads a section sign as the start of a colour or style, even in plain text.
bool is_plain(std::string_view message) {
  const auto is_control = [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
  };
  return std::ranges::none_of(message, is_control) && !message.contains("§");
}

}  // namespace

void Session::handle(const protocol::Request& request) {
  if (!player()) return;
  std::visit([this](const auto& which) { on(which); }, request);
}

/// Even what the engine calls an error may be honest, such as a click on a slot of a screen that has just
/// closed.
template <class PlayerCommand>
bool Session::give(PlayerCommand command) {
  command.entity = handle();
  try {
    return simulation_.apply(command).empty();
  } catch (const InputError&) {
    return false;
  }
}

bool Session::may_speak() {
  constexpr int kBurst = 10;
  if (operator_) return true;
  if (chatter_ >= kBurst * kTicksPerSecond) {
    tell({"That was not sent: you can send one message a second.", "red"});
    return false;
  }
  chatter_ += kTicksPerSecond;
  return true;
}

void Session::on(const request::ConfirmTeleport& confirm) {
  awaits_teleport_ = awaits_teleport_ && confirm.id != teleports_;
}
void Session::on(const request::ChunksReceived& received) {
  game_.chunks().acknowledge(onlooker_, received.chunks_per_tick);
}

void Session::on(const request::Settings& settings) {
  constexpr int kNearestView = 2;
  onlooker_.view_distance = std::clamp(settings.view_distance, kNearestView, game_.options().view_distance);
  onlooker_.skin_parts = settings.skin_parts;
  onlooker_.left_handed = settings.left_handed;
}

void Session::on(const request::Chat& chat) {
  if (!may_speak()) return;
  if (is_plain(chat.message)) {
    net::log_event("chat", {{"player", profile_.name}, {"message", chat.message}});
    game_.announce({fmt::format("<{}> {}", profile_.name, chat.message)});
  } else {
    tell({"That was not sent: chat cannot hold control characters or section signs.", "red"});
  }
}

void Session::on(const request::Command& command) {
  if (may_speak()) game_.obey(this, command.line);
}

void Session::on(const request::Complete& complete) {
  if (!operator_) return;
  const Completion found = complete_command(game_, complete.line);
  out().add(protocol::PlayOut::TabComplete, [&](protocol::Writer& packet) {
    packet.varint(complete.transaction).varint(found.start).varint(found.length).varint(found.words.size());
    for (const std::string& word : found.words) packet.string(word).flag(false);
  });
}

void Session::on(const request::Deed& deed) {
  std::visit([this](const auto& which) { on_deed(which); }, deed);
}

template <class PlayerCommand>
void Session::on_deed(const PlayerCommand& command) {
  if (!give(command)) view_.doubt_slots();
}

void Session::on_deed(Move move) {
  if (awaits_teleport_) return;
  if (move.pos) move.pos->y -= onlooker_.lift;
  // At once, since the moves that it has sent after this one will all be wrong too.
  if (!give(move) && player()->alive()) send_position(*player(), false);
}

void Session::on_deed(const SelectSlot& select) {
  view_.note_selected(select.slot);
  give(select);
}

void Session::on_deed(const SetFlying& set) {
  if (!give(set)) view_.doubt_abilities();
}

void Session::on_deed(const Respawn& respawn) {
  if (give(respawn)) change_world(player().value(), true);
}

void Session::on(const request::HoldKeys& keys) {
  keys_.sneak = keys.sneak;
  give(Input{.keys = keys_});
}

void Session::on(const request::Sprint& sprint) {
  keys_.sprint = keys_.forward = sprint.on;
  give(Input{.keys = keys_});
}

/// A teleport gets a sleeper up.
void Session::on(const request::LeaveBed& /*leave*/) {
  if (player()->pose() == Pose::Sleeping) give(Teleport{.pos = player()->pos()});
}

void Session::on(const request::Swing& swing) { game_.entities().swing(handle(), swing.hand); }

void Session::on(const request::Attack& attack) {
  if (const std::optional<Handle> target = game_.entities().find(onlooker_, attack.target))
    give(Attack{.target = *target});
}

void Session::on(const request::Interact& interact) {
  const std::optional<Handle> target = game_.entities().find(onlooker_, interact.target);
  if (!target || !give(Interact{.target = *target, .hand = interact.hand})) view_.doubt_slots();
}

void Session::on(const request::ChangeGameMode& change) {
  if (operator_) give(SetGameMode{.mode = change.mode});
}

void Session::on(const request::DigBlock& dig) {
  sequence_ = std::max(sequence_.value_or(0), dig.sequence);
  if (!awaits_teleport_) give(Dig{.pos = lowered(dig.dig.pos), .stage = dig.dig.stage});
}

void Session::on(const request::UseOnBlock& use) {
  sequence_ = std::max(sequence_.value_or(0), use.sequence);
  if (awaits_teleport_ ||
      !give(UseBlock{.pos = lowered(use.use.pos), .face = use.use.face, .hand = use.use.hand}))
    view_.doubt_slots();
}

void Session::on(const request::UseHeld& use) {
  sequence_ = std::max(sequence_.value_or(0), use.sequence);
  give(Input{.keys = keys_, .yaw = use.yaw, .pitch = std::clamp(use.pitch, -90.0F, 90.0F)});
  on_deed(UseItem{.hand = use.hand});
}

void Session::on(const request::ClickWindow& click) {
  constexpr int kEndOfDrag = 2;
  if (click.window != view_.window()) return;
  give(click.click);
  const bool mid_drag = click.click.mode == ClickMode::QuickCraft && click.click.button % 4 != kEndOfDrag;
  if (!mid_drag) view_.doubt_slots();
}

void Session::on(const request::CloseWindow& close) {
  if (close.window != view_.window()) return;
  view_.note_closed();
  view_.doubt_slots();
  give(CloseScreen{});
}

}  // namespace mobtick::server
