// The scenarios in the manual, and the parts of scenarios, with what they need round them.
#include <fstream>
#include <sstream>

#include "mobtick/scenario.h"
#include "program.h"
#include "scenario/scenario.h"

namespace mobtick {
namespace {

std::vector<std::string> toml_samples_in(const std::filesystem::path& page) {
  constexpr std::string_view kOpening = "```toml\n";
  std::ostringstream whole;
  whole << std::ifstream(page).rdbuf();
  const std::string text = whole.str();
  std::vector<std::string> samples;
  for (std::size_t start = text.find(kOpening); start != std::string::npos;
       start = text.find(kOpening, start)) {
    start += kOpening.size();
    samples.push_back(text.substr(start, text.find("```", start) - start));
  }
  return samples;
}

/// What goes before each sample of a page. mobs.md has tests of its own.
const std::map<std::string, std::vector<std::string>>& lead_ins() {
  static const std::string archer = "[[spawn]]\ntype = 'player'\nname = 'archer'\npos = [0, 9, 0]\n";
  static const std::string two_items = R"(spawn = [
    { type = "item", item = "coal", name = "signal", pos = [0, 9, 0] },
    { type = "item", item = "coal", name = "reference", pos = [4, 9, 0] }]
    fill = [{ block = "chest", from = [4, 63, 0] }]
  )";
  static const std::string dropper = "fill = [{ block = 'dropper', from = [0, 66, 0] }]\n";
  static const std::map<std::string, std::vector<std::string>> all{
      {"README.md", {""}},
      {"formats.md", {"[world]\nload = 'build.schem'\n"}},
      {"lab.md", {two_items, ""}},
      {"minds.md", {""}},
      {"scenarios.md", {"", "", archer, dropper, archer, "", ""}}};
  return all;
}

TEST(Manual, HasOnlyScenariosThatRun) {
  std::vector<std::filesystem::path> pages(std::filesystem::directory_iterator(MOBTICK_DOCS), {});
  pages.emplace_back(MOBTICK_DOCS "/../README.md");
  for (const std::filesystem::path& page : pages) {
    const std::string name = page.filename();
    if (name == "mobs.md" || name == "server-security.md") continue;  // The second has a proxy's settings.
    const std::vector<std::string> samples = toml_samples_in(page);
    for (std::size_t index = 0; index < samples.size(); ++index) {
      SCOPED_TRACE(samples[index]);
      const std::string text = lead_ins().at(name).at(index) + samples[index];
      // One that loads the reader's own world can only be read.
      if (parse_scenario(text, name).world.load) continue;
      ScenarioRun run(text, name, {.ticks = 60});
      run.finish();
      EXPECT_EQ(run.simulation().ticks(), 60);
    }
  }
}

}  // namespace
}  // namespace mobtick
