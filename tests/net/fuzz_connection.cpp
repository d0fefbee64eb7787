#include "fuzz_connection.h"

#include "net/profiles.h"
#include "packets.h"

namespace mobtick::net::testing {
namespace {

constexpr std::string_view kFuzzSecret = "shared";

Authentication authentication_for(Opening opening) {
  if (opening == Opening::Secret) return Authentication::Online;
  return opening >= Opening::Forwarding ? Authentication::Velocity : Authentication::Offline;
}

std::string frames_before(Opening opening) {
  if (opening == Opening::Start) return "";
  if (opening == Opening::Play) return frames_to_login() + frames_to_play();
  if (opening != Opening::Configuration) return frames_to_login();
  return frames_to_login() + packed_frame(packet(protocol::LoginIn::LoginAcknowledged));
}

Notebook read_account(std::string_view answer) {
  Notebook notes;
  try {
    notes.admit(parse_account(answer));
  } catch (const InputError& error) {
    notes.hang_up(Cause::Unverified, error.what());
  }
  return notes;
}

}  // namespace

Notebook converse(Opening opening, std::string_view bytes, std::size_t piece) {
  if (opening == Opening::Account) return read_account(bytes);
  static const std::optional<ServerKey> key(std::in_place);
  const NetworkOptions options{.authentication = authentication_for(opening),
                               .velocity_secret = std::string(kFuzzSecret)};
  Notebook notes;
  Conversation conversation(options, key, notes, 0);
  conversation.receive(frames_before(opening), 0);
  const std::string input =
      opening == Opening::Signed ? plain_frame(forwarding_answer(1, kFuzzSecret, bytes)) : std::string(bytes);
  for (std::size_t start = 0; start < input.size(); start += piece)
    conversation.receive(std::string_view(input).substr(start, piece), 0);

  if (opening == Opening::Secret) Notebook::insist(!notes.admitted, "only the account service admits");
  Notebook outcome = notes;
  for (const Seconds time : {100, 200}) conversation.pass_time(time);
  Notebook::insist(notes.cause.has_value(), "silence ends every conversation");
  return outcome;
}

}  // namespace mobtick::net::testing
