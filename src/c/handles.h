// The objects that a host holds by number. No number is used twice, so a stale one finds nothing.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "c/errors.h"

namespace mobtick::c {

std::uint64_t new_handle();

/// Keeps an object from being destroyed or changed by another call. A const one may be shared.
template <class Object>
class Lease {
 public:
  /// `users` counts the shared leases, or is -1 during a sole one.
  Lease(Object& object, std::atomic<int>& users) : object_(object), users_(users) {
    int seen = users.load();
    do {
      if (kShared ? seen < 0 : seen != 0)
        reject<Misuse>("the {} is busy with a call, on another thread or round this callback", Object::kNoun);
    } while (!users.compare_exchange_weak(seen, seen + kChange));
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { users_ -= kChange; }

  Object& operator*() const { return object_; }
  Object* operator->() const { return &object_; }

 private:
  static constexpr bool kShared = std::is_const_v<Object>;
  static constexpr int kChange = kShared ? 1 : -1;

  Object& object_;
  std::atomic<int>& users_;
};

/// All the objects of one type. The lock is held only to look one up, and never while the engine works.
template <class Object>
class Handles {
 public:
  static std::uint64_t add(std::unique_ptr<Object> object) {
    const std::uint64_t handle = new_handle();
    const std::scoped_lock lock(all().mutex);
    all().entries[handle].object = std::move(object);
    return handle;
  }

  static Lease<Object> change(std::uint64_t handle) { return lease<Object>(handle); }
  static Lease<const Object> share(std::uint64_t handle) { return lease<const Object>(handle); }

  /// For brief work that is safe even while the object is leased.
  template <class Work>
  static void interrupt(std::uint64_t handle, Work work) {
    const std::scoped_lock lock(all().mutex);
    work(*find(handle).object);
  }

  static std::unique_ptr<Object> take(std::uint64_t handle) {
    const std::scoped_lock lock(all().mutex);
    Entry& entry = find(handle);
    if (entry.users != 0) reject<Misuse>("the {} cannot go while a call is using it", Object::kNoun);
    return std::move(all().entries.extract(handle).mapped().object);
  }

  static mobtick_status destroy(std::uint64_t handle) {
    return guarded([&] {
      if (handle != 0) take(handle);
    });
  }

 private:
  struct Entry {
    std::unique_ptr<Object> object;
    std::atomic<int> users = 0;
  };
  struct Table {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, Entry> entries;
  };

  /// It is never destroyed: at exit, the host's threads may still be here and its callbacks may be gone.
  static Table& all() {
    static auto* const table = new Table;
    return *table;
  }

  static Entry& find(std::uint64_t handle) {
    const auto found = all().entries.find(handle);
    if (found == all().entries.end())
      reject<StaleHandle>("the handle names no {}, or one that has gone", Object::kNoun);
    return found->second;
  }

  template <class Leased>
  static Lease<Leased> lease(std::uint64_t handle) {
    const std::scoped_lock lock(all().mutex);
    Entry& entry = find(handle);
    return {*entry.object, entry.users};
  }
};

}  // namespace mobtick::c
