// A host's commands: which space each is for, and all that must follow it.
#pragma once

namespace mobtick {

struct Realm;

void run_queued_commands(Realm& realm);
/// Those that turns have asked for. Any that fail are refused.
void make_waiting_journeys(Realm& realm);

}  // namespace mobtick
