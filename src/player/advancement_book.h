#pragma once

#include <span>
#include <vector>

#include "core/hash.h"
#include "inventory/inventory.h"
#include "mobtick/advancements.h"

namespace mobtick {

/// One player's, by the numbers of an AdvancementBook.
struct Progress {
  std::vector<bool> criteria_met;
  std::vector<bool> done;

  void add_to(Hasher& hasher) const {
    for (const bool met : criteria_met) hasher.add(met);
  }
};

/// Something that a player did or has, which may meet criteria. Only the field for its trigger counts.
struct Deed {
  Trigger trigger{};
  EntityType entity{};
  ItemType item{};
  const Inventory* inventory = nullptr;
  Vec3 pos;
};

class AdvancementBook {
 public:
  /// Throws InputError unless they are valid. They must outlive the book.
  explicit AdvancementBook(const std::vector<Advancement>& advancements);

  std::span<const Advancement> all() const { return advancements_; }
  Progress blank() const;

  /// Returns those that the deed completes.
  std::vector<const Advancement*> record(Progress& progress, const Deed& deed) const;
  /// By name. Reading returns the ids of those that this book lacks, or lacks a criterion of.
  std::vector<std::string> transfer(Archive& archive, Progress& progress) const;

 private:
  struct Entry {
    const Criterion* criterion;
    std::size_t number;
    std::size_t advancement;
  };

  std::span<const Advancement> advancements_;
  std::vector<std::size_t> first_criterion_;  // Of each advancement, and then their total.
  std::array<std::vector<Entry>, static_cast<std::size_t>(Trigger::Location) + 1> by_trigger_;
};

}  // namespace mobtick
