#include "server/call.h"

#include <charconv>

#include <fmt/ranges.h>

#include "core/fail.h"
#include "core/names.h"
#include "messages/validate.h"
#include "server/selector.h"

namespace mobtick::server {

double decimal_in(std::string_view word) {
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(number))
    fail("{} is not a number", quote(word));
  return number;
}

std::string Call::text(std::string_view name) const {
  return fmt::format("{}", fmt::join(words.at(name), " "));
}

std::int64_t Call::whole(std::string_view name, std::int64_t least, std::int64_t most,
                         std::int64_t fallback) const {
  if (!has(name)) return fallback;
  const double number = decimal_in(word(name));
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most))
    fail("the {} must be a whole number from {} to {}, not {}", name, least, most, quote(word(name)));
  return static_cast<std::int64_t>(number);
}

std::size_t Call::choice(std::string_view name, std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, plain_name(word(name)));
  if (found == choices.end())
    fail("the {} must be one of {}, not {}", name, fmt::join(choices, ", "), quote(word(name)));
  return found - choices.begin();
}

std::optional<Entity> Call::self() const {
  return sender != nullptr ? simulation().find(sender->handle()) : std::nullopt;
}
const Simulation& Call::space() const { return self() ? self()->space() : *simulation().spaces().front(); }
Vec3 Call::here() const { return self() ? self()->pos() : game.spawn(); }

Vec3 Call::position(std::string_view name) const {
  Vec3 pos = here();
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    const std::string_view part = words.at(name).at(index_of(axis));
    if (part.starts_with('~')) {
      pos[axis] += part == "~" ? 0 : decimal_in(part.substr(1));
    } else if (axis == Axis::Y) {
      pos.y = decimal_in(part) - (sender != nullptr ? sender->onlooker().lift : 0);
    } else {
      // As in the game, a whole number means the middle of that block.
      pos[axis] = decimal_in(part) + (part.contains('.') ? 0 : 0.5);
    }
  }
  validate_point(pos, "a position");
  return pos;
}

std::vector<Handle> Call::targets(std::string_view name) const {
  const std::string selector = has(name) ? word(name) : "@s";
  std::vector<Handle> found;
  std::ranges::transform(select(*this, selector), std::back_inserter(found), &Entity::handle);
  if (found.empty()) fail("nothing matches {}", quote(selector));
  return found;
}

void Call::apply(const Command& command) const {
  if (const std::vector<std::string> refusals = simulation().apply(command); !refusals.empty())
    fail("{}", refusals.front());
}

void Call::apply_here(const Command& command) const {
  if (const std::vector<std::string> refusals = simulation().apply(command, Path(space().anchor()));
      !refusals.empty())
    fail("{}", refusals.front());
}

void Call::apply_to_targets(std::string_view deed, const std::function<Command(const Entity&)>& make) {
  std::size_t done = 0;
  std::string name;
  std::string objection;
  for (const Handle handle : targets()) {
    const std::optional<Entity> entity = simulation().find(handle);
    if (!entity) continue;
    const Who who{handle, entity->id(), entity->type()};
    try {
      apply(make(*entity));
      if (done++ == 0) name = game.name_of(who);
    } catch (const InputError& error) {
      objection = error.what();
    }
  }
  if (done == 0) fail("{}", objection);
  answers.push_back(fmt::format("{} {}", deed, done == 1 ? name : fmt::format("{} entities", done)));
  if (!objection.empty()) answers.push_back("Not all: " + objection);
}

}  // namespace mobtick::server
