#include "protocol/registries.h"

#include "data/registry.h"

namespace mobtick::protocol {
namespace {

using namespace std::string_view_literals;

struct NamedSlice {
  std::string_view name;
  Slice parts;
};

struct SentEntry {
  std::string_view name;
  std::string_view nbt;
};

#include "protocol/generated/registries.inc"

std::span<const SentEntry> entries_of(std::string_view registry) {
  const auto* found = std::ranges::find(kSentRegistries, registry, &NamedSlice::name);
  if (found == kSentRegistries.end()) fail("no registry {} is sent", registry);
  return found->parts.of(kSentEntries);
}

void write_tags(Writer& out) {
  out.varint(kTaggedRegistries.size());
  for (const auto& [registry, tags] : kTaggedRegistries) {
    out.identifier(registry).varint(tags.count);
    for (const auto& [tag, members] : tags.of(kSentTags)) {
      out.identifier(tag).varint(members.count);
      for (const std::uint16_t member : members.of(kSentTagMembers)) out.varint(member);
    }
  }
}

}  // namespace

const Frames& registries_and_tags() {
  static const Frames all = [] {
    Frames frames;
    for (const NamedSlice& registry : kSentRegistries) {
      frames.add(ConfigurationOut::RegistryData, [&](Writer& out) {
        out.identifier(registry.name).varint(registry.parts.count);
        for (const auto& [name, nbt] : registry.parts.of(kSentEntries))
          out.identifier(name).flag(true).raw(nbt);
      });
    }
    frames.add(ConfigurationOut::Tags, write_tags);
    return frames;
  }();
  return all;
}

int id_in(std::string_view registry, std::string_view entry) {
  const std::span<const SentEntry> entries = entries_of(registry);
  const auto found = std::ranges::find(entries, entry, &SentEntry::name);
  if (found == entries.end()) fail("the registry {} has no {}", registry, entry);
  return static_cast<int>(found - entries.begin());
}

int size_of(std::string_view registry) { return static_cast<int>(entries_of(registry).size()); }

}  // namespace mobtick::protocol
