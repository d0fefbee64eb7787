#include "store/replacement.h"

#include <cerrno>
#include <cstdio>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/fail.h"

namespace mobtick {
namespace {

void require_written(bool succeeded) {
  if (!succeeded) fail_to_be("written", errno);
}

std::filesystem::path draft_path_of(const std::filesystem::path& target) {
  constexpr std::size_t kLongestStem = 200;  // Longer names may share a draft, and then only take turns.
  return target.parent_path() / fmt::format(".{}.saving", target.filename().string().substr(0, kLongestStem));
}

}  // namespace

std::filesystem::path final_target(const std::filesystem::path& file) {
  constexpr int kMostLinks = 40;
  if (file.empty()) fail_to_be("written", ENOENT);
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(file, error);
  if (error) fail_to_be("written", error.value());
  for (int links = 0; links < kMostLinks; ++links) {
    const std::filesystem::path next = std::filesystem::read_symlink(target, error);
    if (error) return target;
    target = target.parent_path() / next;
  }
  fail_to_be("written", ELOOP);
}

Replacement::Replacement(std::filesystem::path target)
    : target_(std::move(target)), draft_path_(draft_path_of(target_)) {
  // The draft is never open to more users than the file.
  struct stat old{};
  const mode_t mode = ::stat(target_.c_str(), &old) == 0 ? (old.st_mode & 0666) | 0600 : 0666;
  while (!draft_) {
    Descriptor made(::open(draft_path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!made) {
      require_written(errno == EEXIST);
      remove_old_draft();
    } else if (lock_draft(made)) {
      draft_ = std::move(made);
    }
  }
}

Replacement::~Replacement() {
  if (!committed_) ::unlink(draft_path_.c_str());
  // Closing is not enough if the host has forked meanwhile.
  ::flock(draft_.number(), LOCK_UN);
}

bool Replacement::lock_draft(const Descriptor& file) const {
  while (::flock(file.number(), LOCK_EX) != 0) require_written(errno == EINTR);
  const struct stat locked = file.status();
  struct stat named{};
  return ::lstat(draft_path_.c_str(), &named) == 0 && named.st_dev == locked.st_dev &&
         named.st_ino == locked.st_ino;
}

void Replacement::remove_old_draft() const {
  const Descriptor old(::open(draft_path_.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (!old && errno == ENOENT) return;
  if (!old || !S_ISREG(old.status().st_mode))
    fail("cannot be written: {} is in the way", draft_path_.filename().string());
  if (lock_draft(old)) require_written(::unlink(draft_path_.c_str()) == 0);
}

void Replacement::commit() {
  if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) {
    // Only root may give a file away, and some file systems have no owners or modes.
    if (::fchown(draft_.number(), old.st_uid, old.st_gid) != 0)
      std::ignore = ::fchown(draft_.number(), static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(draft_.number(), old.st_mode & 0777);
  }
  require_written(::fsync(draft_.number()) == 0);
  const Descriptor folder(::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  require_written(static_cast<bool>(folder));
  require_written(::rename(draft_path_.c_str(), target_.c_str()) == 0);
  committed_ = true;
  // EINVAL is from a file system that cannot sync folders.
  if (::fsync(folder.number()) != 0 && errno != EINVAL) fail_to_be("synced, though it was replaced", errno);
}

}  // namespace mobtick
