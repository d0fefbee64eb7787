#include "c/scope.h"

#include <utility>

#include "c/commands.h"
#include "c/handles.h"
#include "c/to_c.h"

namespace mobtick::c {
namespace {

thread_local const Scope* innermost = nullptr;

}  // namespace

Scope::Scope(const Reach& reach)
    : reach_(reach), handle_(new_handle()), outer_(std::exchange(innermost, this)) {}
Scope::~Scope() { innermost = outer_; }

mobtick_call Scope::call(void* user, Handle self, std::uint64_t random) const {
  return {user, handle_, plain<mobtick_entity>(self), reach_.simulation->ticks(), random};
}

const Reach* Scope::find(std::uint64_t handle) {
  for (const Scope* scope = innermost; scope != nullptr; scope = scope->outer_) {
    if (scope->handle_ == handle) return &scope->reach_;
  }
  return nullptr;
}

const Reach& Scope::require(std::uint64_t handle) {
  const Reach* reach = find(handle);
  if (reach == nullptr)
    reject<StaleHandle>("the handle is not that of a callback now running on this thread");
  return *reach;
}

Settings& Scope::settings(mobtick_settings handle) {
  Settings* settings = require(handle).settings;
  if (settings == nullptr) reject<Misuse>("only a part's 'make' has settings");
  return *settings;
}

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_view_then(mobtick_sim view, const mobtick_command* commands, size_t count) {
  return guarded([&] {
    const Reach& reach = Scope::require(view);
    if (reach.thought == nullptr && reach.hook_commands == nullptr)
      reject<Misuse>("only a hook, a sensor or a behaviour can give commands");
    for (Command& command : read_valid_commands(commands, count)) {
      if (reach.thought != nullptr) {
        reach.thought->then(std::move(command));
      } else {
        reach.hook_commands->push_back(std::move(command));
      }
    }
  });
}
