// Saving in processes that are killed, run out of room, or race each other.
#include <atomic>
#include <chrono>
#include <csignal>
#include <iostream>

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "folder.h"

namespace mobtick::test {
namespace {

using Clock = std::chrono::steady_clock;

/// Shared by a parent and its children. Saves are numbered.
struct Progress {
  std::atomic<int> started = 0;
  std::atomic<int> finished = 0;
  std::atomic<Clock::rep> last_duration = 0;
};

/// Runs `work` in a new process, which exits with 0 if it returns true.
pid_t start_child(const std::function<bool()>& work) {
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  try {
    _exit(work() ? 0 : 1);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  _exit(2);
}

int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

bool has_ended(pid_t child) {
  siginfo_t ending{};
  return waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
}

class Crashes : public InFolder {
 public:
  static constexpr int kHerd = 150;

  Crashes() {
    for (int number = 0; number < kHerd; ++number)
      herd.push_back(view(sim, sim.spawn(item("stone", 64, {number * 0.5, 64, 0.5}))).uuid());
  }
  ~Crashes() override { munmap(&progress, sizeof progress); }

  /// Every entity is named after the save's number.
  void save_numbered(int number) const {
    EntityNames numbers;
    for (const Uuid& uuid : herd) numbers[uuid] = std::to_string(number);
    save_to(file, sim, std::move(numbers));
  }

  /// Expects all of one save.
  int saved_number() const {
    const SavedWorld saved = open_save(file);
    const std::string first = saved.named.at(herd.front()).name;
    EXPECT_EQ(std::ranges::count_if(saved.named, [&](const auto& each) { return each.second.name == first; }),
              kHerd);
    return std::stoi(first);
  }

  [[noreturn]] void save_without_end() const {
    for (;;) {
      const Clock::time_point start = Clock::now();
      save_numbered(++progress.started);
      progress.finished = progress.started.load();
      progress.last_duration = (Clock::now() - start).count();
    }
  }

  Simulation sim = on_flat({}, {.threads = 1});
  std::vector<Uuid> herd;
  Progress& progress = *new (
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Progress;
};

TEST_F(Crashes, OfTwoHundredKillsLeaveTheLastFinishedSave) {
  const fs::path draft = folder / ".world.mobtick.saving";
  Random random(4, 0);
  int inside_a_save = 0;
  int while_writing = 0;
  for (int kills = 0; inside_a_save < 200 || while_writing < 50; ++kills) {
    ASSERT_LT(kills, 5000);
    progress.last_duration = 0;
    const pid_t child = start_child([&]() -> bool { save_without_end(); });
    while (progress.last_duration == 0 && !has_ended(child))
      std::this_thread::sleep_for(std::chrono::microseconds(50));
    std::this_thread::sleep_for(Clock::duration(progress.last_duration) * random.unit());
    kill(child, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(status_of(child)));

    const bool left_draft = fs::exists(draft);
    inside_a_save += progress.started != progress.finished ? 1 : 0;
    while_writing += left_draft ? 1 : 0;
    ASSERT_EQ(names().size(), left_draft ? 2U : 1U);
    const int found = saved_number();
    // Without a draft, the kill may have come just after the rename.
    ASSERT_TRUE(found == progress.finished || (!left_draft && found == progress.started)) << found;
  }
  save_numbered(0);
  EXPECT_THAT(names(), ElementsAre("world.mobtick"));
}

TEST_F(Crashes, ForLackOfRoomLeaveTheLastSave) {
  save_numbered(1);
  const std::string before = bytes_of(file);
  for (const std::size_t room : {std::size_t{0}, std::size_t{5000}, before.size() / 2, before.size() - 1}) {
    const pid_t child = start_child([&] {
      std::signal(SIGXFSZ, SIG_IGN);
      const rlimit limit{room, room};
      setrlimit(RLIMIT_FSIZE, &limit);
      return error_of([&] { save_numbered(2); }) == file.string() + ": cannot be written: File too large";
    });
    EXPECT_EQ(status_of(child), 0) << room;
    EXPECT_TRUE(bytes_of(file) == before);
    EXPECT_THAT(names(), ElementsAre("world.mobtick"));
  }
}

TEST_F(Crashes, AreNotCausedByWritersThatRace) {
  save_numbered(0);
  std::vector<pid_t> writers;
  for (int number = 1; number <= 3; ++number) {
    writers.push_back(start_child([&] {
      for (int again = 0; again < 10; ++again) save_numbered(number);
      return true;
    }));
  }
  while (!std::ranges::all_of(writers, has_ended)) EXPECT_LE(saved_number(), 3);
  for (const pid_t writer : writers) EXPECT_EQ(status_of(writer), 0);
  EXPECT_GE(saved_number(), 1);
  EXPECT_THAT(names(), ElementsAre("world.mobtick"));
}

}  // namespace
}  // namespace mobtick::test
