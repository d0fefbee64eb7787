#pragma once

#include <map>

#include <tsl/robin_map.h>

#include "entity/entities.h"
#include "mind/route.h"
#include "mind/searcher.h"

namespace mobtick {

/// Every mob's route, and the long searches. Those share a budget of places to expand in each tick, and are
/// served from the longest wait down, then in tick order. Many hunters of one quarry share a flow field.
class Router {
 public:
  Router(const World& world, Entities& entities, Workers& workers);

  Route route(Row row) const { return {progress_[row], waypoints_[row], records_[row]}; }
  Searcher& searcher(int worker) { return searchers_[worker]; }

  // While minds think.

  /// Gives the mob a route from its quarry's flow field, if that is recent enough and has one.
  bool share_route(Row row, const Errand& errand, Handle quarry, std::int64_t tick, int worker);
  /// On every tick for as long as the mob is waiting.
  void ask(Row row, const Errand& errand, Handle quarry, int worker);
  /// Whether any block in the chunk of `pos` has changed since minds thought in `tick`.
  bool changed_since(std::int64_t tick, const Vec3& pos) const;
  bool any_changed_since(std::int64_t tick) const { return last_change_ > tick; }

  // Between those times.

  void serve(std::int64_t tick);
  /// `tick` is the first in which minds will see it.
  void note_change(const CellRange& cells, std::int64_t tick);
  /// For what belongs to no one mob.
  void add_to(Hasher& hasher) const;
  void transfer(Archive& archive);

 private:
  struct Request {
    std::int64_t since = 0;
    std::uint64_t order = 0;
    Row row = 0;
    Errand errand;
    Handle quarry;
  };
  struct Field {
    FlowField flow;
    std::int64_t begun_at = kLongAgo;
    std::int64_t served_at = 0;
    int spread = 0;        // Places expanded so far.
    bool outdated = true;  // By a change to the blocks.

    bool is_exhausted() const;
    void transfer(Archive& archive);
  };
  using FieldKey = std::pair<Handle, Walker>;
  /// One search, or a field's spread to all who wait for it.
  struct Job {
    std::vector<const Request*> requests;
    Field* field = nullptr;
    int effort = 0;
    int work = 0;
  };

  static FieldKey key_of(Handle quarry, const Walker& body) { return {quarry, body}; }
  std::vector<Job> plan_jobs(std::span<const Request> requests, std::int64_t tick);
  int search_alone(const Request& request, int effort, std::int64_t tick, int worker);
  int search_detour(const Request& request, int effort, std::int64_t tick, int worker);
  static bool must_begin_again(const Job& job, std::int64_t tick);
  int spread_field(const Job& job, std::int64_t tick, int worker);
  bool read_field(Row row, const Errand& errand, const Field& field, std::int64_t tick, int worker);
  bool is_trapped(const Request& request, std::int64_t tick, int worker, int& work);
  void end_wait(Row row);
  void give_up(const Request& request, const Finding& nearest, std::int64_t tick);

  const World& world_;
  LivingTable& mobs_;
  Workers& workers_;
  Column<RouteProgress>& progress_ = mobs_.add_column<RouteProgress>();
  Column<Waypoints>& waypoints_ = mobs_.add_column<Waypoints>();
  Column<SearchRecord>& records_ = mobs_.add_column<SearchRecord>();
  PerWorker<Searcher> searchers_{workers_};
  PerWorker<std::vector<Request>> requests_{workers_};
  std::map<FieldKey, Field> fields_;
  tsl::robin_map<BlockPos, std::int64_t, BlockPosHash> changed_at_;  // By chunk, with y at 0.
  std::int64_t last_change_ = 0;
  std::int64_t last_vast_change_ = 0;  // Of too many chunks to list.
};

}  // namespace mobtick
