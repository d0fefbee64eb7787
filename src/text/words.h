// The words that scenarios and traces have for the engine's enums, each list in its enum's order.
#pragma once

#include <array>
#include <string_view>

namespace mobtick {

inline constexpr std::array<std::string_view, 4> kGameModeWords{"survival", "creative", "adventure",
                                                                "spectator"};
inline constexpr std::array<std::string_view, 2> kHandWords{"main_hand", "off_hand"};
inline constexpr std::array<std::string_view, 6> kSlotWords{"main_hand", "off_hand", "head",
                                                            "chest",     "legs",     "feet"};

inline constexpr std::array<std::string_view, 4> kTerrainWords{"void", "flat", "hills", "fractal"};
inline constexpr std::array<std::string_view, 3> kTierWords{"full", "throttled", "idle"};

}  // namespace mobtick
