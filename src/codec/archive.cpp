#include "codec/archive.h"

#include <utility>

#include "core/fail.h"
#include "data/host_states.h"
#include "mobtick/limits.h"

namespace mobtick {
namespace {

template <class Id>
void transfer_name(Archive& archive, Id& value, const Registry& registry) {
  const std::string_view name = archive.text(archive.reading() ? "" : registry.names[index_of(value)]);
  if (!archive.reading()) return;
  const std::optional<std::uint16_t> number = registry.number_of(name);
  value = static_cast<Id>(number ? *number : registry.parse(name));
}

}  // namespace

std::string Archive::take() {
  out_.resize(std::exchange(used_, 0));
  return std::exchange(out_, {});
}

void Archive::refuse(std::string_view cause) { fail("the data is damaged: {}", cause); }

std::string_view Archive::take_bytes(std::size_t count) {
  require(count <= unread_.size(), "it is cut short");
  const std::string_view taken = unread_.substr(0, count);
  unread_.remove_prefix(count);
  return taken;
}

std::uint64_t Archive::read_varint() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(take_bytes(1)[0]);
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
  refuse("a number is too long");
}

std::string_view Archive::text(std::string_view value) {
  const std::size_t size = length(value.size());
  if (reading_) return take_bytes(size);
  used_ += value.copy(room_for(size), size);
  return value;
}

void transfer(Archive& archive, BlockPos& value) {
  constexpr int kFarthest = 2 * limits::kCoordinate;
  for (int* part : {&value.x, &value.y, &value.z}) archive.bounded(*part, -kFarthest, kFarthest);
}

void transfer(Archive& archive, CellRange& value) { archive(value.min, value.max); }

void transfer(Archive& archive, Uuid& value) {
  const Uuid stored{archive.fixed(value.high), archive.fixed(value.low)};
  if (archive.reading()) value = stored;
}

void transfer(Archive& archive, Random& value) {
  const std::uint64_t state = archive.fixed(value.state());
  if (archive.reading()) value = Random::resumed(state);
}

void transfer(Archive& archive, std::string& value) {
  const std::string_view stored = archive.text(value);
  if (archive.reading()) value = stored;
}

void transfer(Archive& archive, Path& value) {
  const auto bytes = std::as_bytes(value.steps());
  const std::string_view stored = archive.text({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  if (!archive.reading()) return;
  Archive::require(stored.size() % sizeof(Step) == 0, "a path has half a step");
  std::vector<Step> steps(stored.size() / sizeof(Step));
  stored.copy(reinterpret_cast<char*>(steps.data()), stored.size());
  value = Path(std::move(steps));
}

void transfer(Archive& archive, BlockState& value) {
  const std::string name = archive.pass(archive.reading() || is_hosts(value) ? "" : to_string(value));
  if (name.empty()) {
    std::size_t bits = index_of(value);
    archive.bounded(bits, index_of(HostState().state()), UINT16_MAX);
    value = static_cast<BlockState>(bits);
  } else if (archive.reading()) {
    value = parse_block(name);
  }
}

void transfer(Archive& archive, ItemType& value) { transfer_name(archive, value, kItemRegistry); }
void transfer(Archive& archive, EntityType& value) { transfer_name(archive, value, kEntityTypeRegistry); }
void transfer(Archive& archive, EffectType& value) { transfer_name(archive, value, kEffectRegistry); }
void transfer(Archive& archive, EnchantmentType& value) {
  transfer_name(archive, value, kEnchantmentRegistry);
}
void transfer(Archive& archive, Attribute& value) { transfer_name(archive, value, kAttributeRegistry); }
void transfer(Archive& archive, PotionType& value) { transfer_name(archive, value, kPotionRegistry); }
void transfer(Archive& archive, DamageType& value) { transfer_name(archive, value, kDamageTypeRegistry); }

void transfer(Archive& archive, Enchantment& value) { archive(value.type, value.level); }

/// Not held to its item's limits, which a container from an imported world may pass.
void transfer(Archive& archive, ItemStack& value) {
  archive.bounded(value.count, 0, INT32_MAX);
  if (value.empty()) {
    if (archive.reading()) value = {};
    return;
  }
  archive(value.type, value.enchantments, value.components, value.damage, value.potion, value.unbreakable);
}

void transfer(Archive& archive, StoredStack& value) { archive(value.slot, value.stack); }

void transfer(Archive& archive, Effect& value) {
  archive(value.type);
  archive.bounded(value.level, 1, limits::kEffectLevel);
  archive.bounded(value.duration, kEndless, limits::kDuration);
}

void transfer(Archive& archive, Modifier& value) {
  archive(value.attribute, value.id);
  archive.bounded(value.amount, -limits::kModifierAmount, limits::kModifierAmount);
  archive.choice(value.operation, Operation::AddMultipliedTotal);
}

void transfer(Archive& archive, BaseValue& value) { archive(value.attribute, value.value); }

}  // namespace mobtick
