#include "scenario/protect_inputs.h"

#include <algorithm>
#include <array>

#include "core/fail.h"
#include "core/names.h"
#include "store/summary.h"

namespace mobtick {
namespace {

namespace fs = std::filesystem;

/// Through every link, even one that leads to nothing yet. A path that cannot be resolved, such as a pipe's,
/// stays as it is.
fs::path resolved(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path real = fs::absolute(path);
  for (int links = 0; links < kMostLinks && fs::is_symlink(real, error) && !fs::exists(real, error); ++links)
    real = real.parent_path() / fs::read_symlink(real, error);
  real = fs::weakly_canonical(real, error);
  return error ? path : real;
}

/// Whether `path` is `outer` or lies inside it.
bool is_within(const fs::path& path, const fs::path& outer) {
  std::error_code missing;
  for (fs::path part = resolved(path); part.has_relative_path(); part = part.parent_path()) {
    if (fs::equivalent(part, outer, missing)) return true;
  }
  return false;
}

/// Whether a file in `folder` is a link, hard or symbolic, to `file`.
bool links_to(const fs::path& folder, const fs::path& file) {
  std::error_code missing;
  if (!fs::is_directory(folder, missing) || !fs::exists(file, missing)) return false;
  constexpr auto kOptions =
      fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
  return std::ranges::any_of(fs::recursive_directory_iterator(folder, kOptions),
                             [&](const fs::path& inside) { return fs::equivalent(inside, file, missing); });
}

/// Such as level.dat, or a player's in the folder beside it. Elsewhere a .dat file may be anything.
bool is_data_of_a_world(const fs::path& file) {
  std::error_code missing;
  const auto is_world = [&](const fs::path& folder) { return fs::exists(folder / "level.dat", missing); };
  return file.extension() == ".dat" &&
         (is_world(file.parent_path()) || is_world(file.parent_path().parent_path()));
}

}  // namespace

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing) || resolved(one) == resolved(other);
}

void protect_input(const fs::path& input, const fs::path& output) {
  if (is_within(output, input) || links_to(input, output)) {
    fail("{}: writing there would change {}, which the run reads", output.string(), input.string());
  }
}

void protect_saved_worlds(const fs::path& output) {
  constexpr std::array<std::string_view, 2> kChunkFiles{".mca", ".mcc"};
  constexpr std::array<std::string_view, 5> kOtherFiles{".schem", ".schematic", ".litematic", ".nbt",
                                                        ".dat_old"};
  const std::string extension = plain_name(resolved(output).extension().string());
  std::error_code missing;
  const bool is_other = std::ranges::contains(kOtherFiles, extension) || is_data_of_a_world(resolved(output));
  if (std::ranges::contains(kChunkFiles, extension) || (is_other && fs::exists(output, missing))) {
    fail("{}: {} files hold saved worlds, and are never written to", output.string(), extension);
  }
}

void protect_stored_files(const fs::path& output) {
  if (const std::optional<StoredKind> kind = stored_kind_of(output)) {
    fail("{}: this is a {}, which only another can replace", output.string(), name_of(*kind));
  }
}

}  // namespace mobtick
