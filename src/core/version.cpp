#include "mobtick/version.h"

namespace mobtick {

const char* version() { return MOBTICK_VERSION; }

}  // namespace mobtick
