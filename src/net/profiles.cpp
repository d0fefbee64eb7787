#include "net/profiles.h"

#include <algorithm>
#include <charconv>

#include <nlohmann/json.hpp>

namespace mobtick::net {
namespace {

// What a client accepts.
constexpr std::size_t kLongestName = 16;
constexpr int kMostProperties = 16;
constexpr std::size_t kLongestPropertyName = 64;
constexpr std::size_t kLongestPropertyValue = 32767;
constexpr std::size_t kLongestSignature = 1024;

char lower_ascii(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_name_letter(char letter) {
  const char lower = lower_ascii(letter);
  return (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower == '_';
}

bool parse_hex(std::string_view digits, std::uint64_t& value) {
  return std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr ==
         digits.data() + digits.size();
}

Profile profile_from_json(const nlohmann::json& account) {
  const std::optional<Uuid> uuid = parse_player_uuid(account.at("id").get<std::string>());
  if (!uuid) fail("its id is not a UUID");
  Profile profile{*uuid, account.at("name").get<std::string>()};
  if (!account.contains("properties")) return profile;
  for (const nlohmann::json& each : account.at("properties")) {
    Profile::Property property{each.at("name").get<std::string>(), each.at("value").get<std::string>()};
    if (each.contains("signature")) property.signature = each.at("signature").get<std::string>();
    profile.properties.push_back(std::move(property));
  }
  return profile;
}

}  // namespace

bool is_player_name(std::string_view name) {
  return !name.empty() && name.size() <= kLongestName && std::ranges::all_of(name, is_name_letter);
}

std::optional<Uuid> parse_player_uuid(std::string_view text) {
  constexpr std::size_t kHalf = 16;
  std::string digits(text);
  std::erase(digits, '-');
  Uuid uuid;
  if (digits.size() != 2 * kHalf || !parse_hex(digits.substr(0, kHalf), uuid.high) ||
      !parse_hex(digits.substr(kHalf), uuid.low))
    return std::nullopt;
  return uuid;
}

bool names_player(std::string_view entry, const Profile& profile) {
  return std::ranges::equal(entry, profile.name, {}, lower_ascii, lower_ascii) ||
         parse_player_uuid(entry) == profile.uuid;
}

Profile read_profile(protocol::Reader& in) {
  Profile profile{in.uuid(), in.string(kLongestName)};
  if (!is_player_name(profile.name)) fail("a name must be 1 to 16 letters, digits or underscores");
  for (int left = in.varint(0, kMostProperties, "a number of properties"); left > 0; --left) {
    Profile::Property property{in.string(kLongestPropertyName), in.string(kLongestPropertyValue)};
    if (in.flag()) property.signature = in.string(kLongestSignature);
    profile.properties.push_back(std::move(property));
  }
  return profile;
}

Profile parse_account(std::string_view answer) {
  // It goes through the wire's form, so that one set of limits holds for profiles from anywhere.
  std::string bytes;
  protocol::Writer out(bytes);
  try {
    write_profile(out, profile_from_json(nlohmann::json::parse(answer)));
  } catch (const nlohmann::json::exception&) {
    fail("its answer is not a profile");
  }
  protocol::Reader in(bytes);
  return read_profile(in);
}

void write_profile(protocol::Writer& out, const Profile& profile) {
  out.uuid(profile.uuid).string(profile.name).varint(profile.properties.size());
  for (const Profile::Property& property : profile.properties) {
    out.string(property.name).string(property.value).flag(property.signature.has_value());
    if (property.signature) out.string(*property.signature);
  }
}

}  // namespace mobtick::net
