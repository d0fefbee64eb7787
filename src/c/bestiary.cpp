// Sensors and behaviours that call the host.
#include "c/objects.h"

namespace mobtick::c {
namespace {

/// What the host made of one part's settings.
class PartData {
 public:
  PartData(const mobtick_part_def& def, Settings& settings) : data_(def.user) {
    if (def.make == nullptr) return;
    const Scope scope({.settings = &settings});
    answer_of([&] { return def.make(scope.handle(), &data_); });
    release_ = def.release;
  }
  PartData(const PartData&) = delete;
  PartData& operator=(const PartData&) = delete;
  ~PartData() {
    if (release_ != nullptr) release_(data_);
  }

  /// A callback that is null says yes.
  template <class Callback, class... More>
  bool ask(Callback callback, Reach reach, More... more) const {
    if (callback == nullptr) return true;
    reach.simulation = &reach.thought->simulation();
    const Scope scope(reach);
    const mobtick_call call = scope.call(data_, reach.thought->self());
    return answer_of([&] { return callback(&call, more...); }) != 0;
  }

 private:
  void* data_;
  void (*release_)(void*) = nullptr;
};

class HostSensor final : public Sensor {
 public:
  HostSensor(const mobtick_sensor_def& def, Settings& settings) : def_(def), data_(def.part, settings) {}

  void sense(Thought& thought) const override { data_.ask(def_.sense, {.thought = &thought}); }

 private:
  mobtick_sensor_def def_;
  PartData data_;
};

class HostBehaviour final : public Behaviour {
 public:
  HostBehaviour(const mobtick_behaviour_def& def, Settings& settings)
      : def_(def), data_(def.part, settings) {}

  std::uint8_t claims() const override { return def_.claims; }
  bool should_start(Thought& thought) const override {
    return data_.ask(def_.should_start, {.thought = &thought, .only_evaluates = true});
  }
  bool start(Thought& thought) const override { return data_.ask(def_.start, {.thought = &thought}); }
  bool run(Thought& thought) const override { return data_.ask(def_.run, {.thought = &thought}); }
  void stop(Thought& thought, Ending ending) const override {
    data_.ask(def_.stop, {.thought = &thought}, plain<mobtick_bool>(ending == Ending::Interrupted));
  }

 private:
  mobtick_behaviour_def def_;
  PartData data_;
};

}  // namespace

Bestiary bestiary_of(mobtick_bestiary handle) {
  return handle != 0 ? Handles<BestiaryObject>::share(handle)->bestiary : Bestiary();
}

}  // namespace mobtick::c

using namespace mobtick;
using namespace mobtick::c;

mobtick_status mobtick_bestiary_create(mobtick_bestiary* bestiary) {
  return create<BestiaryObject>(bestiary, [](BestiaryObject& /*built_in*/) {});
}

mobtick_status mobtick_bestiary_destroy(mobtick_bestiary bestiary) {
  return Handles<BestiaryObject>::destroy(bestiary);
}

mobtick_status mobtick_bestiary_define(mobtick_bestiary bestiary, const char* toml, const char* file) {
  return guarded([&] {
    Handles<BestiaryObject>::change(bestiary)->bestiary.define(not_null(toml, "toml"),
                                                               not_null(file, "file"));
  });
}

mobtick_status mobtick_bestiary_add_sensor(mobtick_bestiary bestiary, const mobtick_sensor_def* def) {
  return guarded([&] {
    not_null(not_null(def, "def")->sense, "sense");
    const auto make = [copy = *def](Settings& settings) {
      return std::make_unique<HostSensor>(copy, settings);
    };
    Handles<BestiaryObject>::change(bestiary)->bestiary.add_sensor(not_null(def->part.name, "name"), make);
  });
}

mobtick_status mobtick_bestiary_add_behaviour(mobtick_bestiary bestiary, const mobtick_behaviour_def* def) {
  return guarded([&] {
    not_null(not_null(def, "def")->run, "run");
    if (def->claims > (kClaimMove | kClaimLook | kClaimJump | kClaimTarget))
      reject<InputError>("'claims' cannot be {}", def->claims);
    const auto make = [copy = *def](Settings& settings) {
      return std::make_unique<HostBehaviour>(copy, settings);
    };
    Handles<BestiaryObject>::change(bestiary)->bestiary.add_behaviour(not_null(def->part.name, "name"), make);
  });
}

mobtick_status mobtick_settings_number(mobtick_settings settings, const char* name, double fallback,
                                       double least, double most, double* number) {
  return guarded([&] {
    *not_null(number, "number") =
        Scope::settings(settings).number(not_null(name, "name"), fallback, least, most);
  });
}

mobtick_status mobtick_settings_whole(mobtick_settings settings, const char* name, int32_t fallback,
                                      int32_t least, int32_t most, int32_t* whole) {
  return guarded([&] {
    *not_null(whole, "whole") =
        Scope::settings(settings).whole(not_null(name, "name"), fallback, least, most);
  });
}

mobtick_status mobtick_settings_flag(mobtick_settings settings, const char* name, mobtick_bool fallback,
                                     mobtick_bool* flag) {
  return guarded([&] {
    const bool given = Scope::settings(settings).flag(not_null(name, "name"), fallback != 0);
    *not_null(flag, "flag") = plain<mobtick_bool>(given);
  });
}

mobtick_status mobtick_settings_entity_types(mobtick_settings settings, const char* name, mobtick_type* types,
                                             size_t capacity, size_t* count) {
  return guarded([&] {
    hand_over(Scope::settings(settings).entity_types(not_null(name, "name")), types, capacity, count);
  });
}
