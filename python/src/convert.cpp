#include "convert.h"

#include <nanobind/stl/filesystem.h>

namespace mobtick::python {
namespace {

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

}  // namespace

std::string shown(nb::handle source) {
  return from_python<std::string>(nb::module_::import_("reprlib").attr("repr")(source));
}

void refuse_type(nb::handle source, const std::string& wanted) {
  throw nb::type_error(("expected " + wanted + ", not " + shown(source)).c_str());
}

void blame(const std::string& what) {
  try {
    throw;
  } catch (const InputError& error) {
    throw InputError(what + ": " + error.what());
  } catch (const nb::builtin_exception& error) {
    throw nb::builtin_exception(error.type(), (what + ": " + error.what()).c_str());
  }
}

nb::object class_named(const std::string& name) {
  // The GIL guards it. It keeps its references, as it outlives the interpreter.
  static std::map<std::string, nb::handle> known;
  if (!known.contains(name)) {
    const std::size_t dot = name.find('.');
    const nb::module_ home = nb::module_::import_(("mobtick." + name.substr(0, dot)).c_str());
    known.emplace(name, nb::getattr(home, name.substr(dot + 1).c_str()).release());
  }
  return nb::borrow(known.at(name));
}

nb::tuple items_of(nb::handle sequence) {
  const bool is_text = nb::isinstance<nb::str>(sequence) || nb::isinstance<nb::bytes>(sequence);
  if (is_text || PySequence_Check(sequence.ptr()) == 0) refuse_type(sequence, "a sequence");
  return nb::borrow<nb::tuple>(checked(PySequence_Tuple(sequence.ptr())));
}

nb::tuple entries_of(nb::handle mapping) {
  if (!nb::hasattr(mapping, "items")) refuse_type(mapping, "a mapping");
  return items_of(checked(PyMapping_Items(mapping.ptr())));
}

nb::object whole_number(nb::handle source) {
  if (PyIndex_Check(source.ptr()) == 0 || nb::isinstance<nb::bool_>(source))
    refuse_type(source, "a whole number");
  return checked(PyNumber_Index(source.ptr()));
}

double real_number(nb::handle source) {
  double number = 0;
  if (!nb::try_cast(source, number)) refuse_type(source, "a number");
  return number;
}

void Convert<bool>::read(nb::handle source, bool& value) {
  if (nb::try_cast(source, value)) return;
  if (!nb::isinstance(source, nb::module_::import_("numpy").attr("bool_")))
    refuse_type(source, "True or False");
  value = PyObject_IsTrue(source.ptr()) == 1;
}

void Convert<std::string>::read(nb::handle source, std::string& value) {
  if (!nb::isinstance<nb::str>(source)) refuse_type(source, "a string");
  const auto bytes =
      nb::borrow<nb::bytes>(checked(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape")));
  value.assign(bytes.c_str(), bytes.size());
}

nb::object Convert<std::string>::write(const std::string& value) {
  return checked(PyUnicode_DecodeUTF8(value.data(), std::ssize(value), "surrogateescape"));
}

void Convert<std::filesystem::path>::read(nb::handle source, std::filesystem::path& value) {
  if (!nb::try_cast(source, value)) refuse_type(source, "a path");
}

FieldReader& FieldReader::as(const char* class_name) {
  if (nb::isinstance<nb::dict>(source_)) {
    unread_.update(source_);
    return *this;
  }
  if (!nb::isinstance(source_, class_named(class_name)))
    refuse_type(source_, std::string("mobtick.") + class_name);
  unread_.update(source_.attr("__dict__"));
  return *this;
}

nb::object FieldReader::take(const char* name) {
  return unread_.contains(name) ? unread_.attr("pop")(name) : nb::object();
}

void FieldReader::finish() const {
  if (!unread_.empty()) throw nb::type_error(("unknown keyword " + shown(unread_.keys()[0])).c_str());
}

}  // namespace mobtick::python
