#pragma once

#include <vector>

#include "feeds/entity_table.h"
#include "feeds/onlooker.h"
#include "sim/state.h"

namespace mobtick::feeds::watching {

/// An entity's metadata, attributes and equipment, as clients were last told them.
class Looks {
 public:
  /// Sets of bits.
  struct Parts {
    std::uint32_t fields = 0;
    std::uint32_t attributes = 0;
    std::uint32_t slots = 0;

    bool any() const { return (fields | attributes | slots) != 0; }
    /// Whether their bytes depend on an onlooker's lift.
    bool have_height() const { return (fields >> index_of(Field::Bed) & 1) != 0; }
  };

  Looks() = default;
  explicit Looks(const Identity& identity);

  /// Returns what has changed. `owner` is null unless it is an onlooker's player.
  Parts update(const SimState& space, Place place, const Onlooker* owner);
  /// All that may differ from what a client assumes, or has been told before.
  const Parts& notable() const { return notable_; }
  /// For when clients have changed the stack by themselves.
  void forget_stack() { stack_ = {}; }

  /// Metadata and attributes, which a player's own client needs too.
  void write_state(protocol::Frames& out, const Parts& parts, int lift) const;
  void write_equipment(protocol::Frames& out, const Parts& parts) const;

 private:
  void set(Field field, std::int64_t value);
  void set_stack(const ItemStack& stack);
  std::span<const Attribute> attributes() const;

  /// Each returns its share of Field::Flags.
  int read_by_kind(const SimState& space, Place place, const Onlooker* owner);
  int read_living(const Properties& properties, const Vitals& vitals, float health);
  int read_player(const SimState& space, Place place, const Onlooker* owner);
  int read_projectile(const SimState& space, Row row);
  int read_inert(const Properties& properties);
  void read_mind(const SimState& space, Place place);
  void read_attributes(const Properties& properties, const Vitals& vitals);
  void read_equipment(const Belongings& owned);

  void write_field(protocol::Writer& out, std::size_t field, int lift) const;
  void write_attributes(protocol::Writer& out, std::uint32_t which) const;

  std::int32_t id_ = 0;
  EntityType type_{};
  bool sprinting_ = false;
  Parts changed_;
  Parts notable_;
  std::array<std::int64_t, kFields> fields_{};  // A float as its bits, and effects as a bit for each.
  std::int64_t swollen_ = 0;                    // Ticks of a creeper's fuse.
  BlockPos bed_;
  ItemStack stack_;
  std::vector<double> attributes_;
  std::vector<ItemStack> equipment_;  // Empty until it has worn something.
};

}  // namespace mobtick::feeds::watching
