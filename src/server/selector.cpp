#include "server/selector.h"

#include "core/fail.h"
#include "core/names.h"

namespace mobtick::server {
namespace {

struct Filter {
  std::optional<EntityType> type;
  bool other_types = false;
  std::optional<std::pair<double, double>> distance;
  std::optional<std::size_t> limit;  ///< Of the nearest.

  void read(std::string_view key, std::string_view value) {
    if (key == "type") {
      other_types = value.starts_with('!');
      type = parse_entity_type(value.substr(other_types ? 1 : 0));
    } else if (key == "distance") {
      const std::size_t dots = value.find("..");
      const std::string_view least = value.substr(0, dots);
      const std::string_view most = dots == std::string_view::npos ? value : value.substr(dots + 2);
      distance = {least.empty() ? 0 : decimal_in(least), most.empty() ? HUGE_VAL : decimal_in(most)};
    } else if (key == "limit") {
      const double number = decimal_in(value);
      if (number < 1 || number > limits::kEntities) fail("a limit must be from 1 to {}", limits::kEntities);
      limit = static_cast<std::size_t>(number);
    } else {
      fail("a selector can have type, distance and limit, but not {}", quote(key));
    }
  }
};

Filter filter_in(std::string_view brackets) {
  Filter filter;
  if (brackets.empty()) return filter;
  if (!brackets.starts_with('[') || !brackets.ends_with(']'))
    fail("a selector is written as @e[type=cow,limit=5], with no spaces");
  for (std::string_view rest = brackets.substr(1, brackets.size() - 2); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) fail("{} in the selector has no value", quote(pair));
    filter.read(plain_name(pair.substr(0, equals)), pair.substr(equals + 1));
  }
  return filter;
}

std::vector<Entity> connected(const Call& call, std::string_view name = {}) {
  std::vector<Entity> players;
  for (const Session* session : call.game.sessions()) {
    const std::optional<Player> player = session->player();
    if (player && (name.empty() || net::names_player(name, session->profile()))) players.push_back(*player);
  }
  return players;
}

std::vector<Entity> candidates(const Call& call, char letter) {
  if (letter == 'a' || letter == 'p') return connected(call);
  if (letter == 'e' || letter == 'n') return call.simulation().entities();
  if (letter != 's') fail("a selector starts with @s, @p, @a, @e or @n");
  if (!call.self()) fail("the console is not a player, so say who");
  return {*call.self()};
}

}  // namespace

std::vector<Entity> select(const Call& call, std::string_view selector) {
  if (!selector.starts_with('@')) {
    const std::vector<Entity> players = connected(call, selector);
    return players.empty() ? call.game.roster().named(std::string(selector), call.simulation()) : players;
  }
  const char letter = selector.size() > 1 ? selector[1] : ' ';
  std::vector<Entity> found = candidates(call, letter);
  Filter filter = filter_in(selector.substr(2));
  if (letter == 'p' || letter == 'n') filter.limit = filter.limit.value_or(1);

  const Simulation& space = call.space();
  const Vec3 here = call.here();
  const auto distance_to = [&](const Entity& entity) {
    return &entity.space() == &space ? (entity.pos() - here).length()
                                     : std::numeric_limits<double>::infinity();
  };
  std::erase_if(found, [&](const Entity& entity) {
    const std::optional<Living> living = entity.as_living();
    if ((letter == 'e' || letter == 'n') && living && !living->alive()) return true;
    if (letter == 'n' && call.sender != nullptr && entity.handle() == call.sender->handle()) return true;
    if (filter.type && (entity.type() == filter.type) == filter.other_types) return true;
    return filter.distance && (&entity.space() != &space || distance_to(entity) < filter.distance->first ||
                               distance_to(entity) > filter.distance->second);
  });
  if (filter.limit && *filter.limit < found.size()) {
    const auto end = found.begin() + static_cast<std::ptrdiff_t>(*filter.limit);
    std::ranges::partial_sort(
        found, end, {}, [&](const Entity& entity) { return std::pair(distance_to(entity), entity.id()); });
    found.erase(end, found.end());
  }
  return found;
}

}  // namespace mobtick::server
