#include "server/save_lock.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "core/fail.h"
#include "store/replacement.h"
#include "store/stored_file.h"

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
  return naming_file(file, [cause]() -> Descriptor { fail_to_be("written", cause); });
}

}  // namespace mobtick::server
