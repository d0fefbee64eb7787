#include "cli/replay_path.h"

#include <array>

#include "cli/console.h"
#include "cli/outputs.h"
#include "core/fail.h"
#include "replay/page.h"

namespace mobtick {

std::filesystem::path demo_replay_path(const RunOptions& options) {
  const auto is_taken = [&](const std::filesystem::path& page) {
    std::error_code missing;
    const bool exists = std::filesystem::exists(std::filesystem::symlink_status(page, missing));
    return (exists && !replay::is_page(page)) || is_an_output(page, options);
  };
  std::filesystem::path page = "mobtick-demo.html";
  for (int number = 2; is_taken(page); ++number) page = fmt::format("mobtick-demo-{}.html", number);
  try {
    replay::require_writable(page);
    return page;
  } catch (const InputError& error) {
    print_notices(std::array{fmt::format("{}; --replay can put it elsewhere", error.what())});
    return {};
  }
}

void announce_replay(const std::filesystem::path& page) {
  const std::string where = std::filesystem::absolute(page).string();
  print_notices(std::array{fmt::format("to watch the run, open {} in a browser", where)});
}

}  // namespace mobtick
