#include <atomic>
#include <thread>

#include "scene.h"

namespace {

/// A thread for each task.
struct HostPool {
  static void start(void* user, void (*task)(void*), void* data) {
    auto& pool = *static_cast<HostPool*>(user);
    pool.threads.emplace_back(task, data);
    ++pool.started;
  }
  static void wait(void* user) { static_cast<HostPool*>(user)->threads.clear(); }

  std::vector<std::jthread> threads;
  int started = 0;
};

TEST(CThreads, AHostsTaskSystemGivesTheSameHash) {
  HostPool pool;
  mobtick_sim_def hosted = usual_def();
  hosted.threads = 3;
  hosted.tasks = {HostPool::start, HostPool::wait, &pool};
  mobtick_sim_def serial = usual_def();
  serial.threads = 1;
  std::vector<std::uint64_t> hashes;
  for (const mobtick_sim_def& def : {hosted, serial}) {
    const Scene scene(def);
    scene.add_many(spawn_of("cow"), 3000);
    scene.step(5);
    hashes.push_back(scene.hash());
  }
  EXPECT_GT(pool.started, 0);
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(CThreads, APinnedFrameOutlivesItsReaderAndItsSimulation) {
  mobtick_reader reader = 0;
  mobtick_frame frame;
  mobtick_entity_state cow;
  {
    const Scene scene;
    const mobtick_entity handle = scene.add(spawn_of("cow", {1, 80, 3}));
    EXPECT_OK(mobtick_reader_create(scene.sim, &reader));
    scene.step(2);
    cow = scene.state(handle);
    EXPECT_OK(mobtick_frame_pin(reader, &frame));
    scene.step(5);
  }
  EXPECT_OK(mobtick_reader_destroy(reader));

  ASSERT_EQ(std::tuple(frame.ticks, frame.entities.count), std::tuple(2, 1U));
  const mobtick_frame_entity& seen = frame.entities.items[0];
  EXPECT_EQ(std::tuple(seen.handle, seen.id, seen.type, seen.pos.y, seen.velocity.y, seen.height),
            std::tuple(cow.handle, cow.id, cow.type, cow.pos.y, cow.velocity.y, 1.4F));
  const char* anchor = nullptr;
  EXPECT_OK(mobtick_frame_anchor(frame.pin, seen.space, &anchor));
  EXPECT_THAT(anchor, testing::StartsWith("888_"));
  EXPECT_EQ(mobtick_frame_anchor(frame.pin, 1, &anchor), MOBTICK_BAD_INPUT);
  EXPECT_OK(mobtick_frame_unpin(frame.pin));
  EXPECT_EQ(mobtick_frame_unpin(frame.pin), MOBTICK_STALE_HANDLE);
}

TEST(CThreads, OthersQueueWholeBatchesAndReadFramesWhileOneSteps) {
  constexpr int kBatch = 10;
  constexpr int kBatches = 30;
  const Scene scene;
  mobtick_reader reader = 0;
  EXPECT_OK(mobtick_reader_create(scene.sim, &reader));
  mobtick_spawn stand = spawn_of("armor_stand");
  stand.frozen = 1;
  std::vector batch(kBatch, command_of(MOBTICK_COMMAND_SPAWN));
  for (mobtick_command& command : batch) command.as.spawn = &stand;

  std::atomic<int> finished = 0;
  const auto queue_and_read = [&] {
    for (int round = 0; round < kBatches; ++round) {
      EXPECT_OK(mobtick_sim_queue(scene.sim, batch.data(), kBatch));
      mobtick_frame frame{};
      EXPECT_OK(mobtick_frame_pin(reader, &frame));
      EXPECT_EQ(frame.entities.count % kBatch, 0U);
      EXPECT_OK(mobtick_frame_unpin(frame.pin));
      std::this_thread::yield();
    }
    ++finished;
  };
  const std::jthread first(queue_and_read);
  const std::jthread second(queue_and_read);
  while (finished < 2) scene.step();
  scene.step();
  EXPECT_EQ(scene.population(), 2U * kBatch * kBatches);
  EXPECT_OK(mobtick_reader_destroy(reader));
}

}  // namespace
