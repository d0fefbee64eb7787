#include "protocol/requests.h"

#include "data/names.h"
#include "protocol/components.h"

namespace mobtick::protocol {
namespace {

constexpr std::size_t kLongestChat = 256;
constexpr std::size_t kLongestCommand = 32767;
constexpr std::size_t kSignatureBytes = 256;
constexpr int kMostComponents = 256;

template <class Id>
Id read_id(Reader& in, const Registry& registry) {
  return static_cast<Id>(in.varint(0, static_cast<int>(registry.names.size()) - 1, registry.noun));
}

Hand read_hand(Reader& in) { return static_cast<Hand>(in.varint(0, 1, "a hand")); }

/// Messages are passed on unsigned, so none of this matters.
void skip_chat_acknowledgement(Reader& in) {
  constexpr std::size_t kSeenAndChecksum = 4;
  in.varint();
  in.raw(kSeenAndChecksum);
}

Request read_chat(Reader& in) {
  request::Chat chat{in.string(kLongestChat)};
  in.raw(2 * sizeof(std::int64_t));
  if (in.flag()) in.raw(kSignatureBytes);
  skip_chat_acknowledgement(in);
  return chat;
}

Request read_signed_command(Reader& in) {
  request::Command command{in.string(kLongestCommand)};
  in.raw(2 * sizeof(std::int64_t));
  for (int left = in.varint(0, 8, "a number of signatures"); left > 0; --left) {
    in.string(16);
    in.raw(kSignatureBytes);
  }
  skip_chat_acknowledgement(in);
  return command;
}

Request read_move(Reader& in, bool has_pos, bool has_angles) {
  Move move;
  if (has_pos) move.pos = in.vec3();
  if (has_angles) {
    move.yaw = in.f32();
    move.pitch = in.f32();
  }
  move.on_ground = (in.u8() & 1) != 0;
  return request::Deed(move);
}

Request read_player_action(Reader& in) {
  enum class Action : std::uint8_t { Start, Abort, Finish, DropStack, DropOne, Release, SwapHands, Stab };
  const auto action = static_cast<Action>(in.varint(0, index_of(Action::Stab), "an action"));
  const BlockPos pos = in.block_pos();
  in.u8();  // The face.
  const std::int32_t sequence = in.varint();
  switch (action) {
    case Action::DropStack:
    case Action::DropOne:
      return request::Deed(DropItem{.whole_stack = action == Action::DropStack});
    case Action::Release:
      return request::Deed(ReleaseItem{});
    case Action::SwapHands:
      return request::Deed(SwapHands{});
    case Action::Stab:
      return request::Ignored{};
    default:
      return request::DigBlock{{.pos = pos, .stage = static_cast<DigStage>(action)}, sequence};
  }
}

Request read_entity_action(Reader& in) {
  enum class Action : std::uint8_t {
    LeaveBed,
    StartSprint,
    StopSprint,
    StartJump,
    StopJump,
    OpenMount,
    Glide
  };
  in.varint();  // Its own id.
  const auto action = static_cast<Action>(in.varint(0, index_of(Action::Glide), "an action"));
  in.varint();  // The strength of a horse's jump.
  if (action == Action::LeaveBed) return request::LeaveBed{};
  if (action == Action::Glide) return request::Deed(Glide{});
  if (is_one_of(action, Action::StartSprint, Action::StopSprint))
    return request::Sprint{action == Action::StartSprint};
  return request::Ignored{};
}

Request read_use_on_block(Reader& in) {
  constexpr std::array<BlockPos, 6> kFaces{
      {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
  UseBlock use{.hand = read_hand(in)};
  use.pos = in.block_pos();
  use.face = kFaces[in.varint(0, 5, "a face")];
  in.raw(3 * sizeof(float) +
         2);  // Where on the face, whether from inside, and whether on the world's border.
  return request::UseOnBlock{use, in.varint()};
}

Request read_use_held(Reader& in) {
  request::UseHeld use{read_hand(in)};
  use.sequence = in.varint();
  use.yaw = in.f32();
  use.pitch = in.f32();
  return use;
}

Request read_interact(Reader& in) {
  const request::Interact interact{in.varint(), read_hand(in)};
  in.velocity();  // Where on the entity, in the same packed form.
  in.flag();      // Whether sneaking.
  return interact;
}

void skip_hashed_stack(Reader& in) {
  if (!in.flag()) return;
  in.varint();
  in.varint();
  for (int added = in.varint(0, kMostComponents, "a number of components"); added > 0; --added) {
    in.varint();
    in.i32();
  }
  for (int removed = in.varint(0, kMostComponents, "a number of components"); removed > 0; --removed)
    in.varint();
}

Request read_click(Reader& in) {
  request::ClickWindow click{in.varint()};
  in.varint();  // The state of the window that it saw.
  click.click.slot = in.i16();
  click.click.button = in.i8();
  click.click.mode = static_cast<ClickMode>(in.varint(0, index_of(ClickMode::PickupAll), "a click's mode"));
  for (int changed = in.varint(0, 128, "a number of slots"); changed > 0; --changed) {
    in.i16();
    skip_hashed_stack(in);
  }
  skip_hashed_stack(in);
  return click;
}

void read_component(std::int32_t id, Reader in, ItemStack& stack) {
  const auto is = [id](Component component) { return id == static_cast<int>(component); };
  if (is(Component::Damage)) stack.damage = in.varint();
  if (is(Component::Unbreakable)) stack.unbreakable = true;
  if (is(Component::PotionContents) && in.flag()) stack.potion = read_id<PotionType>(in, kPotionRegistry);
  if (!is(Component::Enchantments) && !is(Component::StoredEnchantments)) return;
  for (int left = in.varint(0, kMostComponents, "a number of enchantments"); left > 0; --left)
    stack.enchantments.push_back({read_id<EnchantmentType>(in, kEnchantmentRegistry), in.varint()});
}

Request read_creative_slot(Reader& in) {
  SetSlot set;
  if (const int slot = in.i16(); slot >= 0) set.slot = slot;
  set.stack.count = in.varint(0, INT32_MAX, "a count");
  if (set.stack.empty()) return request::Deed(set);
  set.stack.type = read_id<ItemType>(in, kItemRegistry);
  const int added = in.varint(0, kMostComponents, "a number of components");
  const int removed = in.varint(0, kMostComponents, "a number of components");
  for (int done = 0; done < added; ++done) {
    const std::int32_t id = in.varint();
    read_component(id, Reader(in.bytes(INT32_MAX)), set.stack);
  }
  for (int done = 0; done < removed; ++done) in.varint();
  return request::Deed(set);
}

Request read_fields(PlayIn id, Reader& in) {
  constexpr int kFlying = 2;
  constexpr int kSneakKey = 32;
  switch (id) {
    case PlayIn::KeepAlive:
      return request::KeepAlive{in.i64()};
    case PlayIn::PingRequest:
      return request::Ping{in.i64()};
    case PlayIn::TeleportConfirm:
      return request::ConfirmTeleport{in.varint()};
    case PlayIn::ChunkBatchReceived:
      return request::ChunksReceived{std::bit_cast<float>(in.i32())};
    case PlayIn::Settings:
      return read_settings(in);
    case PlayIn::ChatMessage:
      return read_chat(in);
    case PlayIn::ChatCommand:
      return request::Command{in.string(kLongestCommand)};
    case PlayIn::ChatCommandSigned:
      return read_signed_command(in);
    case PlayIn::TabComplete:
      return request::Complete{in.varint(), in.string(kLongestCommand)};
    case PlayIn::Position:
    case PlayIn::PositionLook:
    case PlayIn::Look:
    case PlayIn::Flying:
      return read_move(in, is_one_of(id, PlayIn::Position, PlayIn::PositionLook),
                       is_one_of(id, PlayIn::PositionLook, PlayIn::Look));
    case PlayIn::Abilities:
      return request::Deed(SetFlying{.flying = (in.u8() & kFlying) != 0});
    case PlayIn::PlayerInput:
      return request::HoldKeys{(in.u8() & kSneakKey) != 0};
    case PlayIn::EntityAction:
      return read_entity_action(in);
    case PlayIn::HeldItemSlot:
      return request::Deed(SelectSlot{.slot = in.i16()});
    case PlayIn::SetCreativeSlot:
      return read_creative_slot(in);
    case PlayIn::ClientCommand:
      return in.varint() == 0 ? Request(request::Deed(Respawn{})) : request::Ignored{};
    case PlayIn::ArmAnimation:
      return request::Swing{read_hand(in)};
    case PlayIn::Attack:
      return request::Attack{in.varint()};
    case PlayIn::UseEntity:
      return read_interact(in);
    case PlayIn::ChangeGamemode:
      return request::ChangeGameMode{
          static_cast<GameMode>(in.varint(0, index_of(GameMode::Spectator), "a game mode"))};
    case PlayIn::BlockDig:
      return read_player_action(in);
    case PlayIn::BlockPlace:
      return read_use_on_block(in);
    case PlayIn::UseItem:
      return read_use_held(in);
    case PlayIn::WindowClick:
      return read_click(in);
    case PlayIn::CloseWindow:
      return request::CloseWindow{in.varint()};
    default:
      in.rest();
      return request::Ignored{};
  }
}

}  // namespace

request::Settings read_settings(Reader& in) {
  request::Settings settings;
  in.string(16);  // The language.
  settings.view_distance = in.i8();
  in.varint();  // Which chat to show,
  in.flag();    // and whether in colour.
  settings.skin_parts = in.u8();
  settings.left_handed = in.varint(0, 1, "a main hand") == 0;
  in.raw(2);    // Whether to filter text, and to be listed.
  in.varint();  // How many particles.
  return settings;
}

Request decode_request(std::string_view packet) {
  Reader in(packet);
  Request request =
      read_fields(static_cast<PlayIn>(in.varint(0, index_of(PlayIn::End) - 1, "a packet's id")), in);
  in.require_end();
  return request;
}

}  // namespace mobtick::protocol
