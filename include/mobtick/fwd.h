// The engine's own types, which a host only ever holds through others. Declared here, they stay hidden.
#pragma once

namespace mobtick {

class FrameChannel;
class World;
struct BestiaryData;
struct PartTable;
struct Place;
struct Realm;
struct SimState;

}  // namespace mobtick
