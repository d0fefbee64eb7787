#include "world/chunk.h"

#include "world/world.h"

namespace mobtick {

Chunk::Chunk(std::shared_ptr<Section> beyond) : sections_{std::move(beyond)} {}

Section& Chunk::section_to_change(int y) {
  std::shared_ptr<Section>& section = slot(y);
  if (section.use_count() > 1) section = std::make_shared<Section>(*section);
  return *section;
}

std::shared_ptr<Section>& Chunk::slot(int y) {
  const std::shared_ptr<Section> beyond = sections_.back();
  if (sections_.size() == 1) first_ = y;
  if (y < first_) {
    sections_.insert(sections_.begin(), first_ - y, beyond);
    first_ = y;
  }
  if (y >= end_section()) sections_.resize(y - first_ + 2, beyond);
  return sections_[y - first_];
}

const Section& Chunk::fetch(int y) const { return window_->fetch({pos_.x, y, pos_.z}); }

}  // namespace mobtick
