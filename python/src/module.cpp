#include "binding.h"
#include "mobtick/drops.h"
#include "mobtick/version.h"

namespace mobtick::python {
namespace {

void set_error(const std::string& name, const std::string& message) {
  PyErr_SetObject(class_named("errors." + name).ptr(), to_python(message).ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const DropContradiction& error) {
    set_error("DropContradiction", error.what());
  } catch (const InputError& error) {
    set_error("InputError", error.what());
  }
}

}  // namespace

void raise_error(const std::string& name, const std::string& message) {
  set_error(name, message);
  throw nb::python_error();
}

}  // namespace mobtick::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it.
NB_MODULE(_native, module) {
  using namespace mobtick::python;
  nb::set_leak_warnings(false);  // A daemon thread rightly holds its simulation at exit.
  nb::register_exception_translator(translate);
  module.def("version", mobtick::version);
  bind_frames(module);
  bind_worlds(module);
  bind_simulations(module);
  bind_lab(module);
}
