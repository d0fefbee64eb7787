#pragma once

#include <filesystem>

#include "store/descriptor.h"

namespace mobtick {

/// The absolute path of what `file` names, or would name: a symbolic link may lead to nothing yet.
std::filesystem::path final_target(const std::filesystem::path& file);

/// A draft beside a file, which takes its place whole or not at all.
///
/// A file's draft always has the same name, and its writer holds a lock on it. So writers take turns, and
/// each clears away what a killed one has left.
class Replacement {
 public:
  /// Of a final_target(). Waits for any other writer of it.
  explicit Replacement(std::filesystem::path target);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  /// Removes the draft, unless it was committed.
  ~Replacement();

  const std::filesystem::path& draft_path() const { return draft_path_; }
  const Descriptor& draft() const { return draft_; }

  /// Returns once the new file is on disk, with the old one's permissions.
  void commit();

 private:
  /// Waits for the lock, and tells whether `file` is then still the draft.
  bool lock_draft(const Descriptor& file) const;
  void remove_old_draft() const;

  std::filesystem::path target_;
  std::filesystem::path draft_path_;
  Descriptor draft_;
  bool committed_ = false;
};

}  // namespace mobtick
