// For tests of how a scenario's mistakes are reported.
#pragma once

#include <fmt/format.h>

#include "program.h"

namespace mobtick {

struct Mistake {
  std::string scenario;
  std::string message;  ///< From the line number on.
};

class BadScenario : public ProgramTest {
 protected:
  void expect_refused(const std::vector<Mistake>& mistakes) const {
    for (const Mistake& mistake : mistakes) {
      SCOPED_TRACE(mistake.scenario.substr(0, 200));
      expect_refusal(run(mistake.scenario, {"--ticks=1"}), "scene.toml:" + mistake.message);
    }
  }
};

/// `keys` start on line 4.
inline std::string spawn(std::string_view type, std::string_view keys) {
  return fmt::format("[[spawn]]\ntype = '{}'\npos = [0, 0, 0]\n{}\n", type, keys);
}

/// `keys` start on line 7, under a header on line 5.
inline std::string action_on(std::string_view type, std::string_view table, std::string_view keys) {
  return spawn(type, "name = 'Alex'") + fmt::format("[[{}]]\nname = 'Alex'\n{}", table, keys);
}

}  // namespace mobtick
