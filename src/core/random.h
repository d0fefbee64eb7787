#pragma once

#include <cstdint>

namespace mobtick {

/// Spreads every input bit over all output bits (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

inline constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second) {
  return mix(mix(first + kGoldenRatio) + second * kGoldenRatio);
}

/// A SplitMix64 stream: the same numbers on every platform, and small enough for each entity to own one.
class Random {
 public:
  constexpr Random() = default;
  /// Streams of one seed are unrelated to each other.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(seed, stream)) {}
  /// Goes on from an earlier state().
  static constexpr Random resumed(std::uint64_t state) {
    Random random;
    random.state_ = state;
    return random;
  }

  constexpr std::uint64_t next() { return mix(state_ += kGoldenRatio); }

  /// In [0, bound).
  constexpr std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
  }
  /// In [least, most].
  constexpr int between(int least, int most) {
    return least + static_cast<int>(below(static_cast<std::uint32_t>(most - least) + 1));
  }
  constexpr bool one_in(std::uint32_t chances) { return below(chances) == 0; }
  /// In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr float unit_float() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
  constexpr bool chance(float probability) { return unit_float() < probability; }
  /// Within `spread` of zero, and most often near it.
  constexpr double triangle(double spread) {
    const double first = unit();
    return spread * (first - unit());
  }

  constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace mobtick
