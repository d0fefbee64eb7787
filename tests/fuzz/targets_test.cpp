#include <gtest/gtest.h>

#include "target.h"

namespace mobtick::fuzz {
namespace {

TEST(FuzzTargets, TakeTheirSeeds) {
  for (const Target& target : all_targets()) {
    const Seeds seeds = target.seeds();
    EXPECT_FALSE(seeds.empty()) << target.name;
    for (const std::string& seed : seeds) EXPECT_NO_THROW(target.read(seed)) << target.name;
  }
}

}  // namespace
}  // namespace mobtick::fuzz
