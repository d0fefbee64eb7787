#include "machines/agenda.h"

#include <algorithm>
#include <iterator>

namespace mobtick {

void Agenda::put_off(const Entry& entry) {
  overdue_[ChunkPos::of(entry.pos)].emplace_back(next_turn_++, entry);
}

Agenda::Overdue Agenda::take_reloaded(const Arena& arena) {
  Overdue reloaded;
  for (auto chunk = overdue_.begin(); chunk != overdue_.end();) {
    if (arena.unloaded.contains(chunk->first)) {
      ++chunk;
    } else {
      reloaded.append_range(chunk->second);
      chunk = overdue_.erase(chunk);
    }
  }
  std::ranges::sort(reloaded);
  return reloaded;
}

void Agenda::list(MachineNote::Kind kind, std::int64_t now, std::vector<MachineNote>& notes) const {
  Overdue waiting;
  for (const auto& [chunk, entries] : overdue_) waiting.append_range(entries);
  std::ranges::sort(waiting);
  for (const auto& [turn, entry] : waiting) notes.push_back({kind, entry.pos, entry.tag, 0, true});
  for (const auto& [tick, entries] : due_) {
    for (const Entry& entry : entries)
      notes.push_back({kind, entry.pos, entry.tag, static_cast<int>(tick - now)});
  }
}

void Agenda::restore(const MachineNote& note, std::int64_t now) {
  const Entry entry{note.pos, note.block};
  if (!note.overdue) {
    add(entry, now + note.ticks);
  } else if (pending_.insert(entry).second) {
    put_off(entry);
  }
}

}  // namespace mobtick
