#include "server/command_table.h"

#include <fmt/ranges.h>

#include "core/fail.h"
#include "core/names.h"
#include "mind/kind.h"
#include "server/call.h"
#include "text/words.h"

namespace mobtick::server {
namespace {

std::vector<std::string_view> words_of(std::string_view line) {
  constexpr std::string_view kBlanks = " \t\r";
  std::vector<std::string_view> words;
  for (std::size_t start = line.find_first_not_of(kBlanks); start != std::string_view::npos;) {
    words.push_back(line.substr(start, line.find_first_of(kBlanks, start) - start));
    start = line.find_first_not_of(kBlanks, start + words.back().size());
  }
  return words;
}

/// The place of one word in a usage.
struct WordSlot {
  std::string_view name;
  bool literal = false;
  bool may_end_before = false;

  bool takes_rest() const { return name.ends_with("..."); }
};

struct Syntax : CommandForm {
  explicit Syntax(const CommandForm& form) : CommandForm(form) {
    for (const std::string_view part : words_of(usage)) {
      const bool literal = part.front() != '<' && part.front() != '[';
      const std::string_view name = literal ? part : part.substr(1, part.size() - 2);
      slots.push_back({name, literal, part.front() == '['});
      if (!literal && name.ends_with("pos")) slots.insert(slots.end(), 2, {name});
    }
  }

  std::string_view name() const { return slots.front().name; }

  bool begins_with(std::span<const std::string_view> words) const {
    if (words.size() > slots.size() && !slots.back().takes_rest()) return false;
    for (std::size_t index = 0; index < std::min(words.size(), slots.size()); ++index) {
      if (slots[index].literal && plain_name(words[index]) != slots[index].name) return false;
    }
    return true;
  }

  bool matches(std::span<const std::string_view> words) const {
    return begins_with(words) && (words.size() >= slots.size() || slots[words.size()].may_end_before);
  }

  std::vector<WordSlot> slots;
};

const std::vector<Syntax>& all_commands() {
  static const std::vector<Syntax> all = [] {
    std::vector<Syntax> list;
    for (const auto& forms : {entity_commands(), world_commands(), server_commands()}) {
      for (const CommandForm& form : forms) list.emplace_back(form);
    }
    return list;
  }();
  return all;
}

std::set<std::string_view> command_names(bool for_operator) {
  std::set<std::string_view> names;
  for (const Syntax& command : all_commands()) {
    if (for_operator || command.for_anyone) names.insert(command.name());
  }
  return names;
}

std::vector<std::string_view> choices_for(Game& game, const WordSlot& slot) {
  std::vector<std::string_view> choices;
  const auto add = [&](const auto& words) { choices.insert(choices.end(), words.begin(), words.end()); };
  const std::map<std::string_view, std::span<const std::string_view>> lists{
      {"item", kItemNames},     {"block", kBlockNames}, {"effect", kEffectNames}, {"kind", kEntityTypeNames},
      {"mode", kGameModeWords}, {"time", kTimeWords},   {"rule", kRuleWords},     {"value", kTruthWords}};
  if (slot.literal) return {slot.name};
  if (slot.name.ends_with("pos")) return {"~"};
  if (lists.contains(slot.name)) add(lists.at(slot.name));
  if (slot.name == "kind") add(game.simulation().def().bestiary.data().users_kinds);
  if (slot.name == "targets" || slot.name == "target") {
    add(std::array{"@a", "@e", "@n", "@p", "@s"});
    for (const Session* session : game.sessions()) choices.emplace_back(session->profile().name);
  }
  return choices;
}

/// As a client counts them.
std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }) +
         std::ranges::count_if(text, [](char byte) { return (byte & 0xf8) == 0xf0; });
}

}  // namespace

std::vector<std::string_view> usages(bool for_operator) {
  std::vector<std::string_view> all;
  for (const Syntax& command : all_commands()) {
    if (for_operator || command.for_anyone) all.push_back(command.usage);
  }
  std::ranges::sort(all);
  return all;
}

std::vector<std::string> run_command_line(Game& game, Session* sender, std::string_view line) {
  std::vector<std::string_view> words = words_of(line);
  if (words.empty()) return {};
  if (words.front().starts_with('/')) words.front().remove_prefix(1);
  const bool trusted = sender == nullptr || sender->is_operator();
  const std::string name = plain_name(words.front());
  if (const std::set<std::string_view> names = command_names(trusted); !names.contains(name)) {
    if (command_names(true).contains(name)) fail("only an operator can use /{}", name);
    fail("unknown command {}{}", quote(name), suggestion(name, std::vector(names.begin(), names.end())));
  }

  std::vector<std::string_view> forms;
  for (const Syntax& command : all_commands()) {
    if (command.name() != name || (!trusted && !command.for_anyone)) continue;
    forms.push_back(command.usage);
    if (!command.matches(words)) continue;
    Call call{game, sender};
    for (std::size_t index = 0; index < words.size(); ++index) {
      const WordSlot& slot = command.slots[std::min(index, command.slots.size() - 1)];
      if (!slot.literal) call.words[slot.name].emplace_back(words[index]);
    }
    command.run(call);
    return std::move(call.answers);
  }
  fail("write /{}", fmt::join(forms, ", or /"));
}

Completion complete_command(Game& game, std::string_view line) {
  constexpr std::size_t kMostSuggestions = 100;
  const std::size_t first = line.starts_with('/') ? 1 : 0;
  const std::size_t start = std::max(line.rfind(' ') + 1, first);
  const std::vector<std::string_view> before = words_of(line.substr(first, start - first));
  const std::string typed = plain_name(line.substr(start));
  std::set<std::string_view> found;
  for (const Syntax& command : all_commands()) {
    if (!command.begins_with(before) || before.size() >= command.slots.size()) continue;
    for (const std::string_view choice : choices_for(game, command.slots[before.size()])) {
      if (plain_name(choice).starts_with(typed)) found.insert(choice);
    }
  }
  Completion completion{
      characters_in(line.substr(0, start)), characters_in(line.substr(start)), {found.begin(), found.end()}};
  completion.words.resize(std::min(found.size(), kMostSuggestions));
  return completion;
}

void add_command_tree(protocol::Frames& out, bool for_operator) {
  // A node's flags.
  constexpr int kLiteral = 1;
  constexpr int kArgument = 2;
  constexpr int kExecutable = 4;
  constexpr int kSuggests = 16;
  constexpr int kStringParser = 5;
  constexpr int kRestOfLine = 2;
  const std::set<std::string_view> names = command_names(for_operator);
  // The root, then one argument that all share, and then the names.
  out.add(protocol::PlayOut::DeclareCommands, [&](protocol::Writer& packet) {
    packet.varint(2 + names.size()).byte(0).varint(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) packet.varint(2 + index);
    packet.byte(kArgument | kExecutable | kSuggests).varint(0).string("arguments");
    packet.varint(kStringParser).varint(kRestOfLine).identifier("ask_server");
    for (const std::string_view name : names)
      packet.byte(kLiteral | kExecutable).varint(1).varint(1).string(name);
    packet.varint(0);
  });
}

}  // namespace mobtick::server
