// What the other headers build on. A host need not include it.
#pragma once

/// Marks a namespace body as public. The library hides all that is declared elsewhere.
#define MOBTICK_PUBLIC __attribute__((visibility("default")))

// The engine's own types, which a host only ever holds through others.
namespace mobtick {

class FrameChannel;
class World;
struct BestiaryData;
struct PartTable;
struct Place;
struct Realm;
struct SimState;

}  // namespace mobtick
