#pragma once

namespace mobtick {

struct Realm;

/// Does nothing while there is no reader.
void publish_frame(Realm& realm);

}  // namespace mobtick
