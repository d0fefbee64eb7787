// Pairs the fields of a C++ struct with those of the same names in its C form, for both directions at once.
#pragma once

namespace mobtick::c {

template <class Cpp>
struct Fields;

// MOBTICK_PAIR_EACH(a, b) is `pair("a", c.a, cpp.a); pair("b", c.b, cpp.b);`. Each rescan does one more.
#define MOBTICK_PAIR_EACH(...) MOBTICK_RESCAN_48(MOBTICK_PAIR_FIRST(__VA_ARGS__))
#define MOBTICK_PAIR_FIRST(field, ...) \
  pair(#field, c.field, cpp.field);    \
  __VA_OPT__(MOBTICK_PAIR_REST MOBTICK_LATER(__VA_ARGS__))
#define MOBTICK_PAIR_REST() MOBTICK_PAIR_FIRST
#define MOBTICK_LATER(...) ()(__VA_ARGS__)
#define MOBTICK_RESCAN_48(...) MOBTICK_RESCAN_16(MOBTICK_RESCAN_16(MOBTICK_RESCAN_16(__VA_ARGS__)))
#define MOBTICK_RESCAN_16(...) \
  MOBTICK_RESCAN_4(MOBTICK_RESCAN_4(MOBTICK_RESCAN_4(MOBTICK_RESCAN_4(__VA_ARGS__))))
#define MOBTICK_RESCAN_4(...) MOBTICK_RESCAN(MOBTICK_RESCAN(MOBTICK_RESCAN(MOBTICK_RESCAN(__VA_ARGS__))))
#define MOBTICK_RESCAN(...) __VA_ARGS__

/// For a struct that C has only a part of.
#define MOBTICK_SOME_FIELDS(Cpp, ...)                                                  \
  template <>                                                                          \
  struct Fields<Cpp> {                                                                 \
    static void each(auto& c, auto& cpp, auto pair) { MOBTICK_PAIR_EACH(__VA_ARGS__) } \
  }

/// The binding stops compiling if the C++ struct gains a field that is not listed.
#define MOBTICK_FIELDS(Cpp, ...)                        \
  template <>                                           \
  struct Fields<Cpp> {                                  \
    static void each(auto& c, auto& cpp, auto pair) {   \
      [[maybe_unused]] const auto& [__VA_ARGS__] = cpp; \
      MOBTICK_PAIR_EACH(__VA_ARGS__)                    \
    }                                                   \
  }

}  // namespace mobtick::c
