// Past these limits input is refused with an InputError.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mobtick::limits {

/// Blocks from the origin on x and z, as in the game. It also bounds an entity's y.
inline constexpr int kCoordinate = 30'000'000;
/// The heights that can hold blocks: the most that a dimension of the game can have.
inline constexpr int kLowestBlock = -2032;
inline constexpr int kHighestBlock = 2031;

/// Blocks a tick on each axis, at a spawn or from a knockback.
inline constexpr double kSpeed = 1000;
inline constexpr float kScale = 128;
inline constexpr double kHealth = 1024;
inline constexpr double kDamage = 1e9;
inline constexpr float kExplosionPower = 128;
/// Ticks, of an effect, a fire or a fuse.
inline constexpr int kDuration = 100'000'000;
inline constexpr int kExperience = 100'000'000;
/// On one entity, and the size of each one's amount and the length of its id.
inline constexpr int kModifiers = 256;
inline constexpr double kModifierAmount = 1e9;
inline constexpr int kModifierId = 256;
/// How many times in a row commands may follow from commands, as through hooks that set each other off.
inline constexpr int kConsequences = 64;
inline constexpr std::size_t kConsequencesAtOnce = 1'000'000;
/// The size of a whole number that a command puts into a mob's memory.
inline constexpr std::int64_t kMemoryWhole = std::int64_t{1} << 53;
inline constexpr int kEffectLevel = 256;
inline constexpr int kEnchantmentLevel = 255;
/// What a stack's own data may raise its item's limit to.
inline constexpr int kStack = 99;
inline constexpr std::int64_t kEntities = 10'000'000;
inline constexpr int kThreads = 1024;
inline constexpr double kRayLength = 65536;

/// Steps in a path.
inline constexpr int kLevels = 1'000'000;
/// A viewer's radius in chunks, the levels that can have one, and a generator's variants.
inline constexpr int kViewRadius = 16;
inline constexpr int kViewLevels = 64;
inline constexpr int kVariants = 4096;

/// Distinct blocks that a host can define in one world, and the boxes of each.
inline constexpr std::size_t kHostBlocks = 4096;
inline constexpr std::size_t kBoxesOfBlock = 64;

/// Sections of 16³ blocks that the fills of a starting world may touch between them.
inline constexpr std::int64_t kBuiltSections = 262'144;
/// Chunks that can be unloaded at once.
inline constexpr std::int64_t kUnloadedChunks = 65'536;
/// Blocks in one fill of a running simulation, where each change is an event, or in one query for shapes.
inline constexpr std::int64_t kChangedBlocks = 4'194'304;

}  // namespace mobtick::limits
