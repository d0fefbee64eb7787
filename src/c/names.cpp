#include "c/names.h"

#include <array>

#include "c/from_c.h"
#include "c/to_c.h"

namespace mobtick::c {
namespace {

std::string full_name(BlockState block) { return to_string(block); }
std::string full_name(auto type) { return std::string(name_of(type)); }

struct RegistryForm {
  mobtick_type (*parse)(const char* name);
  void (*check)(mobtick_type type);
  std::string (*name)(mobtick_type known);
};

template <auto Parse>
constexpr RegistryForm registry_read_by() {
  using Type = decltype(Parse(""));
  return {[](const char* name) { return static_cast<mobtick_type>(Parse(name)); },
          [](mobtick_type type) { name_of(FromC("type").to<Type>(type)); },
          [](mobtick_type known) { return full_name(static_cast<Type>(known)); }};
}

const RegistryForm& registry_of(mobtick_registry registry) {
  static constexpr std::array kRegistries{
      registry_read_by<parse_block>(),       registry_read_by<parse_item>(),
      registry_read_by<parse_entity_type>(), registry_read_by<parse_effect>(),
      registry_read_by<parse_enchantment>(), registry_read_by<parse_attribute>(),
      registry_read_by<parse_potion>(),      registry_read_by<parse_damage_type>()};
  if (registry < 0 || registry >= std::ssize(kRegistries))
    reject<InputError>("there is no registry number {}", registry);
  return kRegistries[registry];
}

}  // namespace

void require_known(mobtick_registry registry, mobtick_type type) { registry_of(registry).check(type); }

}  // namespace mobtick::c

using namespace mobtick::c;

mobtick_status mobtick_type_parse(mobtick_registry registry, const char* name, mobtick_type* type) {
  return guarded([&] { *not_null(type, "type") = registry_of(registry).parse(not_null(name, "name")); });
}

mobtick_status mobtick_type_name(mobtick_registry registry, mobtick_type type, const char** name) {
  return guarded([&] {
    thread_local ToC lent;
    require_known(registry, type);
    *not_null(name, "name") = lent.afresh<const char*>(registry_of(registry).name(type));
  });
}
