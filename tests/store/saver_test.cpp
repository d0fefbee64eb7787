// Saving beside a simulation that goes on.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "folder.h"
#include "village.h"

namespace mobtick::test {
namespace {

class Savers : public InFolder {
 public:
  Savers() { build_village(sim); }

  /// Changes blocks, containers and entities that a save has noted.
  void upset() {
    for (int tick = 0; tick < 10; ++tick) {
      sim.apply(Explode{kVillageChest.corner() + Vec3{tick * 2.0, 0, 0}});
      sim.step();
    }
  }

  Simulation sim = on_flat({}, {.threads = 1});
};

TEST_F(Savers, LetTheSimulationStepWhileAnotherWriterHoldsThemUp) {
  const int rival = open((folder / ".world.mobtick.saving").c_str(), O_CREAT | O_RDWR, 0600);
  ASSERT_EQ(flock(rival, LOCK_EX), 0);
  const std::vector<std::string> at_start = properties_of(sim);
  Saver saver(file);
  EXPECT_FALSE(saver.busy());
  saver.start(sim);
  upset();
  EXPECT_TRUE(saver.busy());
  EXPECT_FALSE(fs::exists(file));
  close(rival);
  saver.finish();
  EXPECT_FALSE(saver.busy());
  EXPECT_EQ(properties_of(open_from(file)), at_start);
}

TEST_F(Savers, WriteTheStateAtTheStart) {
  Saver saver(file);
  for (int round = 0; round < 3; ++round) {
    sim.apply(blocks("sandstone", {0, 60, 0}, {31, 63 - round, 3}));
    save_to(folder / "undisturbed", sim);
    saver.start(sim);
    upset();
    saver.finish();
    EXPECT_TRUE(bytes_of(file) == bytes_of(folder / "undisturbed"));
  }
}

TEST_F(Savers, OutliveTheSimulationAndFinishWhenTheyEnd) {
  const std::vector<std::string> at_start = properties_of(sim);
  {
    Saver first(file);
    first.start(sim);
    sim = Simulation({.threads = 1});
    const Saver second = std::move(first);
  }
  EXPECT_EQ(properties_of(open_from(file)), at_start);
}

TEST_F(Savers, ReportAFailureOnceAndCanTryAgain) {
  Saver saver(file);
  saver.start(sim);
  saver.finish();
  put_bytes(file, "my notes");
  saver.start(sim);
  EXPECT_THAT(error_of([&] { saver.finish(); }), HasSubstr("will not be replaced"));
  EXPECT_EQ(error_of([&] { saver.finish(); }), "");
  saver.start(sim);
  EXPECT_THAT(error_of([&] { saver.start(sim); }), HasSubstr("will not be replaced"));
  EXPECT_EQ(bytes_of(file), "my notes");

  fs::remove(file);
  saver.start(sim);
  saver.finish();
  EXPECT_EQ(properties_of(open_from(file)), properties_of(sim));
}

}  // namespace
}  // namespace mobtick::test
