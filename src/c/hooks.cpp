#include "c/hooks.h"

#include "c/scope.h"
#include "c/to_c.h"

namespace mobtick::c {
namespace {

template <class Callback, class... More>
auto call_hook(Callback callback, void* user, const HookCall& hook, More... more) {
  const Scope scope({.simulation = &hook.simulation, .hook_commands = &hook.then});
  const mobtick_call call = scope.call(user, hook.self.handle(), hook.random);
  return callback(&call, more...);
}

std::optional<float> call_damage_hook(const mobtick_hooks& given, const HookCall& hook,
                                      const Damage& damage) {
  const auto blow = plain<mobtick_damage>(damage);
  Damage changed = damage;
  if (call_hook(given.damage, given.user, hook, &blow, &changed.amount) == 0) return std::nullopt;
  if (changed.amount == damage.amount) return damage.amount;
  try {
    validate(changed);
    return changed.amount;
  } catch (const InputError&) {
    // A hook must not throw. As a command, the bad blow is refused with its reason.
    hook.then.emplace_back(changed);
    return damage.amount;
  }
}

}  // namespace

Hooks read_hooks(EntityType type, const mobtick_hooks& given) {
  Hooks hooks = default_hooks(type);
  const auto replace = [user = given.user](auto& hook, auto callback) {
    if (callback != nullptr) hook = [=](const HookCall& call) { return call_hook(callback, user, call); };
  };
  replace(hooks.tick, given.tick);
  replace(hooks.death, given.death);
  replace(hooks.lightning, given.lightning);
  replace(hooks.immune_to_explosion, given.immune_to_explosion);
  if (given.damage != nullptr) {
    hooks.damage = [given](const HookCall& call, const Damage& damage) {
      return call_damage_hook(given, call, damage);
    };
  }
  if (given.teleport != nullptr) {
    hooks.teleport = [given](const HookCall& call, const Vec3& to) {
      const auto place = plain<mobtick_vec3>(to);
      return call_hook(given.teleport, given.user, call, &place) != 0;
    };
  }
  return hooks;
}

}  // namespace mobtick::c
