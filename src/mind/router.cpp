#include "mind/router.h"

namespace mobtick {
namespace {

// In places expanded.
constexpr int kBaseBudget = 16384;
constexpr int kFirstEffort = 512;
constexpr int kSecondEffort = 8192;
constexpr int kFieldEffort = 2048;  // In one tick.
constexpr int kLargestField = 32768;
constexpr int kFallbackEffort = 32;

/// Further off than this, in blocks, no one search is expected to reach the goal.
constexpr double kFarOff = 48;

BlockPos chunk_of(const BlockPos& cell) { return {cell.x >> 4, 0, cell.z >> 4}; }

/// From far away, where the quarry was a moment ago is good enough.
bool leads_near(const FlowField& field, const Errand& errand) {
  return cell_of(field.goal()) == cell_of(errand.goal) ||
         4 * (field.goal() - errand.goal).length() <= (errand.goal - errand.from).length();
}

std::optional<Detour> detour_in(std::span<const Vec3> places, const Errand& errand) {
  const auto distance = [&](const Vec3& place) { return (errand.goal - place).length(); };
  const double furthest = std::max(kFarOff, distance(errand.from));
  if (std::ranges::none_of(places, [&](const Vec3& place) { return distance(place) > furthest; }))
    return std::nullopt;
  std::size_t via = places.size() - 1;
  while (via > 0 && distance(places[via - 1]) <= kFarOff) --via;
  return Detour{cell_of(errand.goal), places[via]};
}

}  // namespace

bool Router::Field::is_exhausted() const { return flow.finished() || spread >= kLargestField; }

Router::Router(const World& world, Entities& entities, Workers& workers)
    : world_(world), mobs_(entities.mobs), workers_(workers) {}

bool Router::share_route(Row row, const Errand& errand, Handle quarry, std::int64_t tick, int worker) {
  if (errand.habitat != Habitat::Ground) return false;
  const auto found = fields_.find(key_of(quarry, errand.body));
  return found != fields_.end() && !found->second.outdated && leads_near(found->second.flow, errand) &&
         read_field(row, errand, found->second, tick, worker);
}

bool Router::read_field(Row row, const Errand& errand, const Field& field, std::int64_t tick, int worker) {
  const std::optional<Finding> found = searchers_[worker].read(world_, errand, field.flow, Waypoints::kMost);
  if (!found) return false;
  const bool reaches = found->complete && cell_of(field.flow.goal()) == cell_of(errand.goal);
  route(row).replace(errand.from, errand.goal, found->places, reaches ? RouteEnd::Goal : RouteEnd::Cut, tick);
  if (field.outdated) waypoints_[row].checked_at = field.begun_at;
  return true;
}

void Router::ask(Row row, const Errand& errand, Handle quarry, int worker) {
  requests_[worker].push_back(
      {records_[row].waiting_since, mobs_.identities[row].order, row, errand, quarry});
}

void Router::serve(std::int64_t tick) {
  constexpr int kTicksKept = 400;
  std::erase_if(fields_, [&](const auto& entry) { return tick - entry.second.served_at > kTicksKept; });
  std::vector<Request> requests = requests_.drain();
  std::ranges::sort(requests, {},
                    [](const Request& request) { return std::pair(request.since, request.order); });
  std::vector<Job> jobs = plan_jobs(requests, tick);

  // In waves that fit the budget at their worst. What one leaves over goes to the next.
  int budget = kBaseBudget + static_cast<int>(mobs_.size() / 2);
  for (std::span<Job> left = jobs; !left.empty() && left.front().effort <= budget;) {
    std::size_t count = 0;
    for (int reserved = 0; count < left.size() && reserved + left[count].effort <= budget; ++count)
      reserved += left[count].effort;
    workers_.for_ranges(count, 1, [&](std::size_t begin, std::size_t end, int worker) {
      for (Job& job : left.subspan(begin, end - begin)) {
        job.work = job.field != nullptr ? spread_field(job, tick, worker)
                                        : search_alone(*job.requests.front(), job.effort, tick, worker);
      }
    });
    for (const Job& job : left.first(count)) budget -= std::max(job.work, 1);
    left = left.subspan(count);
  }
}

std::vector<Router::Job> Router::plan_jobs(std::span<const Request> requests, std::int64_t tick) {
  constexpr int kFewestToShare = 4;
  const std::size_t most_fields = 32 + mobs_.size() / 256;
  const auto can_share = [&](const Request& request) {
    if (!request.quarry || request.errand.habitat != Habitat::Ground) return false;
    const Vec3 way = request.errand.goal - request.errand.from;
    const double distance = std::max(std::abs(way.x), std::abs(way.z));
    // A field may lead a hunter far off, from where a search of its own would turn back.
    return distance <= kFarOff ||
           (distance < FlowField::kRadius && fields_.contains(key_of(request.quarry, request.errand.body)));
  };
  struct Pack {
    int hunters = 0;
    std::optional<std::size_t> job;
  };
  std::map<FieldKey, Pack> packs;
  for (const Request& request : requests) {
    if (can_share(request)) ++packs[key_of(request.quarry, request.errand.body)].hunters;
  }

  std::vector<Job> jobs;
  for (const Request& request : requests) {
    const bool second_try = records_[request.row].second_try;
    const FieldKey key = key_of(request.quarry, request.errand.body);
    // A field also shows soonest that a quarry on a pillar or behind walls cannot be reached.
    const auto is_worth_a_field = [&] {
      return (second_try || packs[key].hunters >= kFewestToShare) && fields_.size() < most_fields;
    };
    if (!can_share(request) || !(fields_.contains(key) || is_worth_a_field())) {
      jobs.push_back({{&request}, nullptr, second_try ? kSecondEffort : kFirstEffort});
      continue;
    }
    std::optional<std::size_t>& job = packs[key].job;
    if (!job) {
      job = jobs.size();
      jobs.push_back({{}, &fields_[key], kFieldEffort});
      jobs.back().field->served_at = tick;
    }
    jobs[*job].requests.push_back(&request);
  }
  return jobs;
}

int Router::search_alone(const Request& request, int effort, std::int64_t tick, int worker) {
  const Errand& errand = request.errand;
  SearchRecord& record = records_[request.row];
  if (record.detour && record.detour->goal != cell_of(errand.goal)) record.detour.reset();
  if (record.detour) return search_detour(request, effort, tick, worker);

  const Finding found = searchers_[worker].search(world_, errand, effort);
  if (found.complete) record.detour = detour_in(found.places, errand);
  const double distance = (errand.goal - errand.from).length();
  const bool well_on = distance > kFarOff && !found.places.empty() &&
                       (errand.goal - found.places.back()).length() < distance - kFarOff / 3;
  if (found.complete || well_on) {
    route(request.row)
        .replace(errand.from, errand.goal, found.places, found.complete ? RouteEnd::Goal : RouteEnd::Cut,
                 tick);
    end_wait(request.row);
  } else if (record.second_try || found.work < effort) {
    give_up(request, found, tick);
  } else {
    record.second_try = true;
    record.waiting_since = tick;
  }
  return found.work;
}

/// If the detour is no longer open, the mob waits on for a search for the goal itself.
int Router::search_detour(const Request& request, int effort, std::int64_t tick, int worker) {
  SearchRecord& record = records_[request.row];
  Errand part = request.errand;
  part.goal = record.detour.value().via;
  const Finding found = searchers_[worker].search(world_, part, effort);
  if (found.complete) {
    route(request.row).replace(part.from, request.errand.goal, found.places, RouteEnd::Cut, tick);
    if (progress_[request.row].length == found.places.size()) record.detour.reset();
    end_wait(request.row);
  } else {
    if (record.second_try) record.detour.reset();
    record.second_try = true;
    record.waiting_since = tick;
  }
  return found.work;
}

bool Router::must_begin_again(const Job& job, std::int64_t tick) {
  constexpr int kShortestLife = 20;  // In ticks, or a quarry on the move would need a new one in each.
  const Field& field = *job.field;
  // It first answers those for whom it began, or restless blocks or quarries would starve the furthest.
  if (job.requests.front()->since <= field.begun_at) return false;
  if (field.outdated) return true;
  // A quarry's one step, out of a cage or down to the ground, may open a way that there was not.
  const auto is_let_down = [&](const Request* request) {
    return !leads_near(field.flow, request->errand) ||
           (field.is_exhausted() && cell_of(field.flow.goal()) != cell_of(request->errand.goal));
  };
  return tick - field.begun_at >= kShortestLife && std::ranges::any_of(job.requests, is_let_down);
}

int Router::spread_field(const Job& job, std::int64_t tick, int worker) {
  Field& field = *job.field;
  const Errand& first = job.requests.front()->errand;
  const Ground ground(world_, first.body);
  if (must_begin_again(job, tick)) {
    field.flow.reset(ground, first.goal);
    field.begun_at = tick;
    field.spread = 0;
    field.outdated = false;
  }

  int work = 0;
  for (const Request* request : job.requests) {
    const std::optional<Spot> start = ground.spot_beside(request->errand.from);
    if (start && !field.flow.has_route(*start) && work < job.effort) {
      if (field.spread + work > kFieldEffort && is_trapped(*request, tick, worker, work)) continue;
      work += field.flow.spread_to(ground, *start, std::min(job.effort, kLargestField - field.spread) - work);
    }
    // One in mid-air will ask again.
    if (!start || read_field(request->row, request->errand, field, tick, worker)) {
      end_wait(request->row);
    } else if (field.flow.finished() || field.spread + work >= kLargestField) {
      give_up(*request, searchers_[worker].search(world_, request->errand, kFallbackEffort), tick);
    }
  }
  field.spread += work;
  return work;
}

/// Gives up at once for a hunter in a small pit, to which a field would spread as far as it can in vain.
bool Router::is_trapped(const Request& request, std::int64_t tick, int worker, int& work) {
  if (std::exchange(records_[request.row].second_try, true)) return false;
  const Finding found = searchers_[worker].search(world_, request.errand, kFallbackEffort);
  work += found.work;
  if (found.complete || found.work == kFallbackEffort) return false;
  give_up(request, found, tick);
  return true;
}

void Router::end_wait(Row row) {
  progress_[row].waiting = false;
  records_[row].second_try = false;
}

/// The pause grows with the work, so that the hopeless cannot use up the budget.
void Router::give_up(const Request& request, const Finding& nearest, std::int64_t tick) {
  const Errand& errand = request.errand;
  route(request.row).replace(errand.from, errand.goal, nearest.places, RouteEnd::DeadEnd, tick);
  end_wait(request.row);
  if (progress_[request.row].end == RouteEnd::Cut) return;
  records_[request.row] = {.failed_at = tick,
                           .failed_goal = cell_of(errand.goal),
                           .pause = static_cast<std::int16_t>(60 + nearest.work / 16)};
}

bool Router::changed_since(std::int64_t tick, const Vec3& pos) const {
  const auto found = changed_at_.find(chunk_of(cell_of(pos)));
  return last_vast_change_ > tick || (found != changed_at_.end() && found->second > tick);
}

void Router::note_change(const CellRange& cells, std::int64_t tick) {
  constexpr int kBeside = 2;  // A body reaches into the next chunk.
  last_change_ = tick;
  const CellRange near = cells.grown({kBeside, 0, kBeside});
  constexpr double kMostListed = 1024;
  constexpr std::size_t kMostRemembered = 16384;
  if (const CellRange chunks{chunk_of(near.min), chunk_of(near.max)};
      chunks.volume() > kMostListed || changed_at_.size() > kMostRemembered) {
    last_vast_change_ = tick;
    changed_at_.clear();  // That stands for all earlier ones.
  } else {
    chunks.for_each([&](const BlockPos& chunk) { changed_at_[chunk] = tick; });
  }
  for (auto& [key, field] : fields_) {
    if (!field.outdated && field.flow.depends_on(cells)) field.outdated = true;
  }
}

void Router::add_to(Hasher& hasher) const {
  for (const auto& [key, field] : fields_)
    hasher.add(field.flow.goal(), field.begun_at, field.served_at, field.spread, field.outdated);
}

void Router::Field::transfer(Archive& archive) {
  archive(flow, outdated);
  archive.ticks(begun_at);
  archive.ticks(served_at);
  archive.bounded(spread, 0, 2 * kLargestField);
}

void Router::transfer(Archive& archive) {
  archive(fields_, last_change_, last_vast_change_);
  const auto changes = archive.pass(std::map<BlockPos, std::int64_t>(changed_at_.begin(), changed_at_.end()));
  if (archive.reading()) changed_at_.insert(changes.begin(), changes.end());
}

}  // namespace mobtick
