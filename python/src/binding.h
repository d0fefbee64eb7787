// What the parts of the extension share. Only the package calls it, and that keeps threads apart.
#pragma once

#include <chrono>

#include <unistd.h>

#include "mobtick/import.h"
#include "values.h"

namespace mobtick::python {

/// How long a call that Ctrl-C may end goes without the GIL.
inline constexpr std::chrono::milliseconds kSlice{20};

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      // Python is exiting, and unwinds its daemon threads. Through a destructor, that would abort.
      while (true) pause();
    }
  }

 private:
  PyThreadState* thread_ = PyEval_SaveThread();
};

auto without_gil(const auto& work) {
  const WithoutGil released;
  return work();
}

/// A world, until a simulation takes it.
struct StartingWorld : ImportedWorld {
  /// Throws InputError if one has.
  World& blocks() const;
};

/// Throws a StaleEntityError if it is gone.
nb::object read_property(const Simulation& simulation, Handle handle, const std::string& name);
nb::object read_attribute(const Simulation& simulation, Handle handle, Attribute attribute);
nb::object handles_of(const std::vector<Entity>& entities);

/// Raises the class of mobtick.errors with this name.
[[noreturn]] void raise_error(const std::string& name, const std::string& message);

void bind_frames(nb::module_& module);
void bind_lab(nb::module_& module);
void bind_simulations(nb::module_& module);
void bind_worlds(nb::module_& module);

/// An argument that may be None, as nanobind's may not unless they say so.
inline auto nullable(const char* name) { return nb::arg(name).none(); }

}  // namespace mobtick::python
