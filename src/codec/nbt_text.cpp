#include "codec/nbt_text.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/ranges.h>

namespace mobtick::nbt {
namespace {

void append_value(std::string& text, Tag tag);

char letter_of(Type number_type) { return " bsilfd"[static_cast<std::size_t>(number_type)]; }

void append_string(std::string& text, std::string_view value) {
  text += '"';
  for (const char letter : value) {
    if (letter == '"' || letter == '\\') text += '\\';
    text += letter;
  }
  text += '"';
}

void append_compound(std::string& text, const std::vector<Tag>& members) {
  using Named = std::pair<std::string, Tag>;
  std::vector<Named> sorted;
  sorted.reserve(members.size());
  for (const Tag member : members) sorted.emplace_back(member.name(), member);
  // A key that is repeated keeps the document's order.
  std::ranges::sort(sorted, {}, [](const Named& named) {
    return std::pair(std::string_view(named.first), named.second.payload().data());
  });

  text += '{';
  for (const auto& [name, member] : sorted) {
    if (text.back() != '{') text += ',';
    append_string(text, name);
    text += ':';
    append_value(text, member);
  }
  text += '}';
}

void append_sequence(std::string& text, Tag sequence) {
  text += '[';
  if (!is_number(sequence.element_type())) {
    for (const Tag element : sequence.elements()) {
      if (text.back() != '[') text += ',';
      append_value(text, element);
    }
  } else if (sequence.size() > 0) {
    const Bytes stored =
        sequence.payload().subspan(sequence.type() == Type::List ? 5 : 4);  // Past the count.
    fmt::format_to(std::back_inserter(text), "{};{:02x}", letter_of(sequence.element_type()),
                   fmt::join(stored, ""));
  }
  text += ']';
}

void append_value(std::string& text, Tag tag) {
  const Type type = tag.type();
  if (type == Type::Compound) {
    std::vector<Tag> members;
    for (const Tag member : tag.members()) members.push_back(member);
    append_compound(text, members);
  } else if (type == Type::String) {
    append_string(text, tag.text());
  } else if (type == Type::Float || type == Type::Double) {
    text += fmt::format("{}{}", tag.number(), letter_of(type));
  } else if (is_number(type)) {
    text += fmt::format("{}{}", tag.whole(), letter_of(type));
  } else {
    append_sequence(text, tag);
  }
}

}  // namespace

std::string canonical_text(const std::vector<Tag>& members) {
  std::string text;
  append_compound(text, members);
  return text;
}

}  // namespace mobtick::nbt
