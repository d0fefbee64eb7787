// What a client in play can send. Positions are the client's.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "mobtick/player_commands.h"
#include "protocol/wire.h"

namespace mobtick::protocol {
namespace request {

/// A packet that is well framed, but that the server has no use for.
struct Ignored {};

struct KeepAlive {
  std::int64_t id = 0;
};
struct Ping {
  std::int64_t id = 0;
};
struct ConfirmTeleport {
  std::int32_t id = 0;
};
struct ChunksReceived {
  float chunks_per_tick = 0;  ///< It may be any bits.
};
struct Settings {
  int view_distance = 8;
  int skin_parts = 0x7f;
  bool left_handed = false;
};

struct Chat {
  std::string message;
};
struct Command {
  std::string line;  ///< Without its slash.
};
struct Complete {
  std::int32_t transaction = 0;
  std::string line;  ///< With it.
};

/// One of the engine's, but for its `entity`.
using Deed =
    std::variant<Move, SetFlying, Glide, SelectSlot, SwapHands, DropItem, ReleaseItem, SetSlot, Respawn>;

struct HoldKeys {
  bool sneak = false;
};
struct Sprint {
  bool on = false;
};
struct LeaveBed {};
struct Swing {
  Hand hand{};
};
struct Attack {
  std::int32_t target = 0;  ///< An id.
};
struct Interact {
  std::int32_t target = 0;
  Hand hand{};
};
struct ChangeGameMode {
  GameMode mode{};
};

// The client has foreseen what these do to blocks, and holds on to that until their `sequence` is
// acknowledged.

struct DigBlock {
  Dig dig;
  std::int32_t sequence = 0;
};
struct UseOnBlock {
  UseBlock use;
  std::int32_t sequence = 0;
};
struct UseHeld {
  Hand hand{};
  float yaw = 0;
  float pitch = 0;
  std::int32_t sequence = 0;
};

/// What the client thinks that it has changed is left out: the server works each click out itself.
struct ClickWindow {
  int window = 0;
  Click click;
};
struct CloseWindow {
  int window = 0;
};

}  // namespace request

using Request = std::variant<request::Ignored, request::KeepAlive, request::Ping, request::ConfirmTeleport,
                             request::ChunksReceived, request::Settings, request::Chat, request::Command,
                             request::Complete, request::Deed, request::HoldKeys, request::Sprint,
                             request::LeaveBed, request::Swing, request::Attack, request::Interact,
                             request::ChangeGameMode, request::DigBlock, request::UseOnBlock,
                             request::UseHeld, request::ClickWindow, request::CloseWindow>;

/// From its id on. Throws InputError if it is malformed.
Request decode_request(std::string_view packet);
/// The fields of the packet, which is the same during configuration.
request::Settings read_settings(Reader& in);

}  // namespace mobtick::protocol
