// What a session sends. What it receives is in session_requests.cpp.
#include "server/session.h"

#include "protocol/registries.h"
#include "server/command_table.h"
#include "server/game.h"
#include "server/player_list.h"
#include "server/viewpoint.h"

namespace mobtick::server {
namespace {

using protocol::PlayOut;
using protocol::Writer;

/// A client drops its chunks and entities only for a dimension of another name, so two take turns.
constexpr std::array<std::string_view, 2> kWorldNames{"minecraft:overworld", "mobtick:overworld"};

bool is_among(std::span<const std::string> entries, const net::Profile& profile) {
  return std::ranges::any_of(entries,
                             [&](const std::string& entry) { return net::names_player(entry, profile); });
}

Handle log_on(Game& game, const Uuid& uuid) {
  Simulation& simulation = game.simulation();
  if (!simulation.is_logged_off(uuid)) {
    return simulation.spawn({.type = "player"_entity,
                             .pos = game.spawn(),
                             .on_ground = true,
                             .uuid = uuid,
                             .game_mode = game.options().game_mode});
  }
  simulation.apply(LogOn{uuid});
  const std::vector<Reloaded>& reloaded = simulation.events_so_far().reloaded;
  return std::ranges::find(reloaded.rbegin(), reloaded.rend(), uuid, &Reloaded::uuid)->entity.handle;
}

}  // namespace

Session::Session(Game& game, net::ConnectionId connection, const net::Joined& joined)
    : game_(game),
      simulation_(game.simulation()),
      connection_(connection),
      profile_(joined.profile),
      operator_(is_among(game.options().operators, profile_)),
      onlooker_{.player = log_on(game, profile_.uuid)},
      view_(simulation_.def().advancements) {
  simulation_.apply(Steer{handle()});
  simulation_.connect(handle(), &view_);
  on(joined.settings);
  const Player own = player().value();
  onlooker_.lift = lift_for(own, std::nullopt);
  listed_mode_ = own.game_mode();
  send_login(own);
  enter_world(own);
  game_.chunks().add(onlooker_);
  game_.entities().add(onlooker_);
}

Session::~Session() {
  game_.chunks().remove(onlooker_);
  game_.entities().remove(onlooker_);
}

void Session::log_off() {
  if (!player()) return;
  simulation_.connect(handle(), nullptr);
  simulation_.apply(LogOff{handle()});
}

std::optional<Player> Session::player() const {
  const std::optional<Entity> entity = simulation_.find(handle());
  return entity ? entity->as_player() : std::nullopt;
}

void Session::tell(const protocol::Text& text) {
  out().add(PlayOut::SystemChat, [&](Writer& packet) { packet.text(text).flag(false); });
}

void Session::write_world(Writer& out, const Player& player) const {
  constexpr int kNoEarlierMode = -1;
  constexpr int kSeaLevel = 63;
  out.varint(protocol::id_in("dimension_type", "overworld")).string(kWorldNames.at(onlooker_.world % 2));
  out.i64(0).byte(static_cast<int>(player.game_mode())).byte(kNoEarlierMode);
  // Not the debug world; flat, which puts the horizon at its floor; no place of death, and no wait for
  // portals.
  out.flag(false).flag(true).flag(false).varint(0).varint(kSeaLevel);
}

void Session::send_login(const Player& player) {
  const ServerOptions& options = game_.options();
  out().add(PlayOut::Login, [&](Writer& packet) {
    packet.i32(player.id()).flag(false).varint(kWorldNames.size());
    for (const std::string_view name : kWorldNames) packet.string(name);
    packet.varint(options.network.most_players).varint(options.view_distance).varint(options.view_distance);
    packet.flag(false).flag(true).flag(false);  // All debug figures, a screen at death, and any recipe.
    write_world(packet, player);
    packet.flag(false);  // Chat is not signed.
  });
  out().add(PlayOut::Difficulty,
            [&](Writer& packet) { packet.varint(simulation_.def().difficulty).flag(true); });
  add_command_tree(out(), operator_);
}

void Session::enter_world(const Player& player) {
  constexpr int kChunksAreComing = 13;
  constexpr int kNoOperator = 24;  // The status of an entity; each level of permission adds one.
  anchor_ = player.space().anchor();
  has_ground_ = false;
  view_.start_afresh();
  out().add(PlayOut::EntityStatus,
            [&](Writer& packet) { packet.i32(player.id()).byte(kNoOperator + (operator_ ? 4 : 0)); });
  out().add(PlayOut::SpawnPosition, [&](Writer& packet) {
    packet.string(kWorldNames.at(onlooker_.world % 2)).block_pos(cell_of(game_.spawn())).f32(0).f32(0);
  });
  send_position(player, true);
  game_.add_time_and_pace(out());
  out().add(PlayOut::GameStateChange, [&](Writer& packet) { packet.byte(kChunksAreComing).f32(0); });
}

void Session::change_world(const Player& player, bool respawned) {
  constexpr int kKeepsAttributesAndMetadata = 3;
  const bool same_space = player.space().anchor() == anchor_;
  onlooker_.lift = lift_for(player, same_space ? std::optional(onlooker_.lift) : std::nullopt);
  ++onlooker_.world;
  out().add(PlayOut::Respawn, [&](Writer& packet) {
    write_world(packet, player);
    packet.byte(respawned ? 0 : kKeepsAttributesAndMetadata);
  });
  enter_world(player);
}

void Session::follow_player() {
  const std::optional<Player> own = player();
  if (!own || !own->alive()) return;  // A Respawn packet would take a dead one's screen away.
  if (own->space().anchor() != anchor_ || lift_for(*own, onlooker_.lift) != onlooker_.lift)
    change_world(*own, false);
}

void Session::send_position(const Player& player, bool with_angles) {
  constexpr int kAnglesAreRelative = 0x18;
  awaits_teleport_ = true;
  teleports_ = teleports_ % INT32_MAX + 1;
  out().add(PlayOut::Position, [&](Writer& packet) {
    packet.varint(teleports_).vec3(onlooker_.shown(player.pos())).vec3({});
    packet.f32(with_angles ? player.yaw() : 0)
        .f32(with_angles ? player.pitch() : 0)
        .i32(with_angles ? 0 : kAnglesAreRelative);
  });
}

void Session::end_frame() {
  const std::optional<Player> own = player();
  if (!own) return;
  chatter_ = std::max(chatter_ - 1, 0);
  // It may have sunk while it waited for the chunk that it stands in.
  const bool ground_has_come = !has_ground_ && game_.chunks().has_chunk_at(onlooker_, own->pos());
  has_ground_ = has_ground_ || ground_has_come;
  if (view_.take_moved() || ground_has_come) send_position(*own, false);
  view_.send(*own, out());
  if (const std::optional<std::int32_t> sequence = std::exchange(sequence_, std::nullopt))
    out().add(PlayOut::AcknowledgePlayerDigging, [&](Writer& packet) { packet.varint(*sequence); });
  if (std::exchange(listed_mode_, own->game_mode()) != own->game_mode())
    add_list_mode(game_.to_all(), profile_.uuid, listed_mode_);
}

}  // namespace mobtick::server
