#include "sim/travel.h"

#include "core/fail.h"
#include "player/actions.h"
#include "sim/commands.h"
#include "sim/entity_codec.h"
#include "sim/realm.h"
#include "world/shapes.h"

namespace mobtick {
namespace {

/// With all that it has in mind, and its link to a client.
Place move_row(SimState& from, Place place, SimState& to, const Vec3& pos) {
  from.arena.wake(place);
  from.entities.table(place.kind).bodies[place.row].pos = pos;
  if (place.kind == Kind::Player) {
    PlayerState& state = from.players.state(place.row);
    state.digs = {};
    if (state.steering) state.steering->note_teleport();
  }
  Archive out(Detail::Exact);
  write_exact(out, from, place);
  std::unique_ptr<ClientLink> link =
      place.kind == Kind::Player ? std::move(from.players.link(place.row)) : nullptr;
  from.entities.send_off(place);

  const std::string bytes = out.take();
  Archive in(bytes, Detail::Exact);
  const Place arrived = read_exact(in, to);
  if (link) {
    link->note_travel();
    to.players.link(arrived.row) = std::move(link);
  }
  if (arrived.kind == Kind::Mob) to.families.note_change(to.creature(arrived));
  to.gathering.travels.push_back(to.entities.identity(arrived).who());
  return arrived;
}

/// For a body that a change of size has left inside blocks. It stays if there is no room close by.
Vec3 freed(const World& world, const Body& body) {
  const auto is_free = [&](const Vec3& pos) {
    const Box box = body.box_at(pos).shrunk(1e-7);
    return world.is_inside(box) && !any_shape_in(world, box);
  };
  if (is_free(body.pos)) return body.pos;
  const Vec3 middle = cell_of(body.pos).centre();
  for (const double y : {body.pos.y, std::floor(body.pos.y) + 1, std::floor(body.pos.y) + 2}) {
    for (const Vec3& pos : {Vec3{body.pos.x, y, body.pos.z}, Vec3{middle.x, y, middle.z}}) {
      if (is_free(pos)) return pos;
    }
  }
  return body.pos;
}

/// A block above an ordinary world may reach past its border, and a body there is too wide to stand over the
/// part that does not. So what shrinks into such a block goes to the middle of the nearest column inside.
Vec3 within_border(const Realm& realm, const Path& chunk, Vec3 pos) {
  if (!realm.tree.is_ordinary(chunk.level())) return pos;
  const CellRange world = seen_from_above(realm.home().world->bounds(), chunk);
  if (!world.overlaps(cells_of_section({}))) return pos;
  const BlockPos cell = cell_of(pos);
  const BlockPos nearest = world.nearest_to(cell);
  if (nearest.x != cell.x) pos.x = nearest.centre().x;
  if (nearest.z != cell.z) pos.z = nearest.centre().z;
  return pos;
}

/// One entity's move.
class Journey {
 public:
  Journey(SimState& from, Handle entity) : sim_(&from), place_(place_of(from, entity)) {}

  void make(const Shrink& /*shrink*/) {
    Path path = sim_->path_of(place_);
    const Vec3 pos = sim_->pos_in_chunk(place_);
    path.descend(step_to(cell_of(pos)));
    const bool stood = body().on_ground;
    const Vec3 inside = (pos - cell_of(pos).corner()) * 16;
    if (!go_to(path, within_border(sim_->realm, path, inside), true)) return;
    make_room();
    // The block that it stood on may have summed up treetops, with the ground some chunks further down.
    constexpr double kFreeFall = 64;
    if (stood && place_.is_living()) body().fall_distance = -kFreeFall;
  }

  void make(const Grow& /*grow*/) {
    Path path = sim_->path_of(place_);
    if (path.level() == 0) fail("{} is in the root, and cannot grow past it", describe(identity()));
    const Vec3 pos = cell_of(path.steps().back()).corner() + sim_->pos_in_chunk(place_) * (1.0 / 16);
    path.ascend_to(path.level() - 1);
    if (go_to(path, within_chunk(pos), true)) make_room();
  }

  void make(const TeleportToPath& teleport) {
    go_to(teleport.path, teleport.pos.value_or(sim_->pos_in_chunk(place_)), true);
  }

  void make(const TeleportByChunks& teleport) {
    const Vec3 pos = sim_->pos_in_chunk(place_);
    // A short step needs no path, and so costs the same at any depth.
    const std::optional<BlockPos> step = narrowed(teleport.offset, World::kWindowReach);
    const BlockPos chunk = sim_->chunk_of(place_) + step.value_or(BlockPos{});
    const bool fractal = !sim_->realm.home().is_ordinary();
    if (step && fractal && Realm::kCore.contains(chunk) &&
        sim_->world->bounds().overlaps(cells_of_section(chunk))) {
      go_to({*sim_, chunk}, pos, false);
      return;
    }
    Path path = sim_->path_of(place_);
    path.move_by(teleport.offset);
    go_to(path, pos, false);
  }

  void make(const LogOff& log_off) { sim_->realm.absentees.log_off(*sim_, log_off.entity); }

  /// To the space of its bed, or else of where it first was.
  void make(const Respawn& respawn) {
    if (const PlayerState& state = player().state; state.bed && !has_bed(state)) player().state.bed.reset();
    const PlayerState& state = player().state;
    const Vec3 spot = state.bed ? state.bed->corner() : state.first_pos;
    const BlockPos chunk = coarser(cell_of(spot), 4);
    const Realm::Site site =
        sim_->realm.site_of(moved(state.bed ? state.bed_anchor : state.first_anchor, chunk));
    const BlockPos shift = cells_of_section(site.chunk - chunk).min;
    arrive(site.space, spot + shift.corner());

    PlayerState& arrived = player().state;
    (arrived.bed ? arrived.bed_anchor : arrived.first_anchor) = sim_->anchor();
    if (arrived.bed) {
      arrived.bed = *arrived.bed + shift;
    } else {
      arrived.first_pos += shift.corner();
    }
    act(player(), respawn);
    player().note_inventory();
    sim_->realm.explorers.follow(identity(), true);
  }

 private:
  Identity& identity() const { return sim_->entities.table(place_.kind).identities[place_.row]; }
  Body& body() const { return sim_->entities.table(place_.kind).bodies[place_.row]; }
  Agent player() const { return sim_->players.agent(sim_->arena, place_.row); }

  bool has_bed(const PlayerState& state) const {
    const BlockPos bed = state.bed.value();
    const ChunkBlocks blocks = sim_->face.blocks_of(moved(state.bed_anchor, coarser(bed, 4)));
    return physics_of(blocks[index_in_chunk(bed)]).quirk == Quirk::Bed;
  }

  /// These return false if its hook will not let it go.
  bool go_to(const Path& path, const Vec3& pos, bool by_trunk) {
    require_in_world(sim_->realm, path, pos);
    return go_to(sim_->realm.site_of(path), pos, by_trunk);
  }

  bool go_to(const Realm::Site& site, const Vec3& pos_in_chunk, bool by_trunk) {
    const Vec3 pos = pos_in(site.chunk, pos_in_chunk);
    // One that would be alone there can have a space anchored at its chunk, and so lose no bit of its
    // position.
    const bool alone = site.space.entities.count() == (&site.space == sim_ ? 1 : 0);
    if (alone && &site.space != &sim_->realm.home() && pos - corner_of(site.chunk) != pos_in_chunk)
      return go_to({sim_->realm.add_space(moved(site.space.anchor(), site.chunk), site.space), {}},
                   pos_in_chunk, by_trunk);
    if (place_.is_living() && !sim_->stage.teleport_hook(sim_->creature(place_), pos)) return false;
    if (identity().presence == Presence::Passing) identity().presence = Presence::Lasting;
    arrive(site.space, pos);
    sim_->realm.explorers.follow(identity(), by_trunk);
    return true;
  }

  void arrive(SimState& to, const Vec3& pos) {
    if (place_.kind == Kind::Player) get_up(player());
    if (&to != sim_) {
      if (place_.kind == Kind::Player) act(player(), CloseScreen{});
      if (place_.kind == Kind::Mob) sim_->minds.forget_places(sim_->scene(), place_.row);
      identity().entered_section = Moment::start_of(to.ticks);
      place_ = move_row(*sim_, place_, to, pos);
      sim_ = &to;
    }
    sim_->arena.teleport(place_, pos);
  }

  void make_room() const {
    const bool solid = place_.is_living() && !sim_->creature(place_).gait().passes_through_blocks;
    if (!solid) return;
    sim_->arena.teleport(place_, freed(*sim_->world, body()));
    sim_->realm.explorers.follow(identity(), false);
  }

  SimState* sim_;
  Place place_;
};

bool respawns_elsewhere(const SimState& sim, Handle handle) {
  const Row row = player_row_of(sim, handle);
  const PlayerState& state = sim.players.state(row);
  const bool all_here =
      state.first_anchor == sim.anchor() && (!state.bed || state.bed_anchor == sim.anchor());
  return !all_here && !sim.creature({row, Kind::Player}).alive();
}

}  // namespace

bool is_journey(const SimState& sim, const Command& command) {
  if (const auto* respawn = std::get_if<Respawn>(&command)) return respawns_elsewhere(sim, respawn->entity);
  return std::visit([]<class Which>(const Which&) { return kIsAlwaysJourney<Which>; }, command);
}

void make_journey(SimState& from, const Command& command) {
  std::visit(
      [&]<class Which>(const Which& which) {
        if constexpr (std::is_same_v<Which, LogOn>) {
          from.realm.absentees.log_on(which.uuid);
        } else if constexpr (kIsAlwaysJourney<Which> || std::is_same_v<Which, Respawn>) {
          Journey(from, which.entity).make(which);
        }
      },
      command);
}

void hand_over(SimState& from, Handle entity, SimState& to, const BlockPos& shift) {
  const Place place = from.entities.find(entity).value();
  Body& body = from.entities.table(place.kind).bodies[place.row];
  if (body.footing == Footing::OnBlock) body.support = body.support + shift;
  if (place.kind == Kind::Mob) from.minds.shift_places(from.scene(), place.row, shift);
  if (place.kind == Kind::Player) {
    for (BlockPos& block : from.players.state(place.row).screen_blocks) block = block + shift;
  }
  const Place arrived = move_row(from, place, to, body.pos + shift.corner());
  to.realm.explorers.follow(to.entities.identity(arrived), false);
}

void require_in_world(const Realm& realm, const Path& chunk, const Vec3& pos) {
  if (!realm.home().is_ordinary()) return;
  const World& world = *realm.home().world;
  bool inside = false;
  if (chunk.level() < kOrdinaryLevel) {
    inside = seen_from_above(world.bounds(), chunk).contains(cell_of(pos));
  } else {
    const BlockPos in_section =
        chunk.level() == kOrdinaryLevel ? cell_of(pos) : cell_of(chunk.steps()[kOrdinaryLevel]);
    const BlockPos cell = cells_of_section(section_of(chunk)).min + in_section;
    inside = world.bounds().contains(cell) && world.is_inside(cell.x, cell.z);
  }
  if (!inside)
    fail("[{}, {}, {}] in the chunk {} is outside the world", pos.x, pos.y, pos.z, describe(chunk));
}

}  // namespace mobtick
