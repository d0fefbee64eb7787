#include "server/advancement_packets.h"

#include <chrono>
#include <map>

#include "data/names.h"

namespace mobtick::server {
namespace {

using protocol::Writer;

/// The client is told only whether each is done, as one criterion.
constexpr std::string_view kOnlyCriterion = "done";

/// An advancement's own id may be any text, which the client would refuse.
std::string wire_id(std::size_t place) { return fmt::format("mobtick:{}", place); }

/// Where each goes on its tab: children to the right of their parent, and each leaf on a row of its own.
struct Tabs {
  explicit Tabs(std::span<const Advancement> all) : parents(all.size()), cells(all.size()) {
    std::map<std::string_view, std::size_t> places;
    std::multimap<std::string_view, std::size_t> children;
    for (std::size_t place = 0; place < all.size(); ++place) places[all[place].id] = place;
    for (std::size_t place = all.size(); place-- > 0;) children.emplace(all[place].parent, place);

    std::vector<std::size_t> unvisited;
    const auto add_children = [&](std::string_view parent) {
      for (auto [child, end] = children.equal_range(parent); child != end; ++child)
        unvisited.push_back(child->second);
    };
    add_children("");
    for (int row = 0; !unvisited.empty();) {
      const std::size_t place = unvisited.back();
      unvisited.pop_back();
      if (all[place].parent.empty()) {
        row = 0;
      } else {
        parents[place] = places.at(all[place].parent);
      }
      cells[place] = {parents[place] ? cells[*parents[place]].first + 1 : 0, row};
      if (!children.contains(all[place].id)) ++row;
      add_children(all[place].id);
    }
  }

  std::vector<std::optional<std::size_t>> parents;
  std::vector<std::pair<int, int>> cells;
};

void write_definition(Writer& out, const Advancement& advancement, std::size_t place, const Tabs& tabs) {
  constexpr int kHasBackground = 1;
  constexpr int kShowsToast = 2;
  const std::optional<std::size_t> parent = tabs.parents[place];
  out.string(wire_id(place)).flag(parent.has_value());
  if (parent) out.string(wire_id(*parent));

  out.flag(true)
      .text({advancement.title.empty() ? advancement.id : advancement.title})
      .text({advancement.description});
  // An icon has its item before its count, and cannot be air.
  out.varint(advancement.icon != ItemType{} ? advancement.icon : "paper"_item).varint(1).varint(0).varint(0);
  out.varint(0).i32(parent ? kShowsToast : kShowsToast | kHasBackground);
  if (!parent) out.identifier("gui/advancements/backgrounds/stone");
  out.f32(static_cast<float>(tabs.cells[place].first)).f32(static_cast<float>(tabs.cells[place].second));
  out.varint(1).varint(1).string(kOnlyCriterion).flag(false);
}

/// With the rest of the packet.
void write_progress(Writer& out, const std::set<std::size_t>& done) {
  const auto now = std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::system_clock::now().time_since_epoch());
  out.varint(0).varint(done.size());
  for (const std::size_t place : done)
    out.string(wire_id(place)).varint(1).string(kOnlyCriterion).flag(true).i64(now.count());
  out.flag(true);
}

}  // namespace

void add_advancements(protocol::Frames& out, std::span<const Advancement> all,
                      const std::set<std::size_t>& done) {
  const Tabs tabs(all);
  out.add(protocol::PlayOut::Advancements, [&](Writer& packet) {
    packet.flag(true).varint(all.size());
    for (std::size_t place = 0; place < all.size(); ++place)
      write_definition(packet, all[place], place, tabs);
    write_progress(packet, done);
  });
}

void add_achieved(protocol::Frames& out, const std::set<std::size_t>& done) {
  out.add(protocol::PlayOut::Advancements,
          [&](Writer& packet) { write_progress(packet.flag(false).varint(0), done); });
}

}  // namespace mobtick::server
