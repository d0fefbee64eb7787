#include "server/save_lock.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>

#include "core/fail.h"
#include "store/replacement.h"

namespace mobtick::server {

Descriptor lock_save(const std::filesystem::path& save) {
  // Not the save itself, which each save replaces. The lock's file stays, as removing it would let two in.
  const std::filesystem::path target = final_target(save);
  const std::filesystem::path file =
      target.parent_path() / fmt::format(".{}.lock", target.filename().string());
  Descriptor lock(::open(file.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (lock && ::flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
  const int cause = errno;
  if (cause == EWOULDBLOCK) fail("{}: another server is using this save", save.string());
  fail("{}: cannot be written: {}", file.string(), std::generic_category().message(cause));
}

}  // namespace mobtick::server
