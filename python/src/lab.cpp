// The drop solver and sweeps.
#include <future>

#include "binding.h"
#include "mobtick/drops.h"
#include "mobtick/sweep.h"

namespace mobtick::python {

template <>
struct Convert<std::vector<DropFall>> : AsDict<DropFall> {};
template <>
struct Convert<std::vector<VariedParameter>> : AsDict<VariedParameter> {};

void describe(auto& io, RestingItem& it) {
  io.as("drops.Item")("name", it.name)("spawn_tick", it.spawn_tick)("gap", it.gap);
}

void describe(auto& io, SweepPlan& it) {
  io.as("sweeps.sweep")("scenario", it.scenario)("folder", it.folder)("text", it.text)("ticks", it.ticks);
  io("first_seed", it.first_seed)("seeds", it.seeds)("phases", it.phases)("parameters", it.fixed);
  io("vary", it.varied)("threads", it.threads);
}

void describe(auto& io, RunOutcome& it) {
  io.as("sweeps._Outcome")("run", it.run)("held", it.held)("refused", it.refused)("notices", it.notices);
}

namespace {

using Items = std::vector<RestingItem>;
using Falls = std::vector<DropFall>;

void bind_drops(nb::module_& module) {
  module.def("predict_drops", [](nb::handle items, nb::handle seen) {
    const auto [falls, working] = predict_drops(from_python<Items>(items), from_python<Falls>(seen));
    return nb::make_tuple(to_python(falls), to_python(working));
  });
  module.def("infer_drops", [](nb::handle items, nb::handle seen) {
    const auto [between, working] = infer_drops(from_python<Items>(items), from_python<Falls>(seen));
    return nb::make_tuple(to_python(between), to_python(working));
  });
  module.def("design_drops", [](nb::handle items, nb::handle wanted, nb::handle first_id) {
    const auto [timed, falls, working] = design_drops(from_python<Items>(items), from_python<Falls>(wanted),
                                                      from_python<std::int32_t>(first_id));
    return nb::make_tuple(to_python(timed), to_python(falls), to_python(working));
  });
}

FieldWriter figures_of(const SweepPlan& plan, std::int64_t setting, const SweepRate& rate) {
  std::optional<std::string> failure;
  if (rate.first_failure) failure = plan.command_for(setting, *rate.first_failure);
  FieldWriter io;
  io("held", rate.held)("rate", rate.rate)("low", rate.low)("high", rate.high)("first_failure", failure);
  return io;
}

nb::object report_on_setting(const SweepPlan& plan, std::int64_t setting, const SettingResult& runs) {
  std::vector<nb::object> rates;
  rates.reserve(runs.rates.size());
  for (const SweepRate& rate : runs.rates) {
    FieldWriter io = figures_of(plan, setting, rate);
    io.as("sweeps.ExpectationRate")("line", rate.line)("label", rate.label)("expected", rate.expected);
    rates.push_back(io.finish());
  }
  FieldWriter io = figures_of(plan, setting, runs.all);
  io.as("sweeps.SettingRate")("parameters", plan.values_of(setting))("runs", plan.runs_per_setting());
  return io("expectations", rates).finish();
}

nb::object report_on(const SweepPlan& plan, const SweepResult& result) {
  std::vector<nb::object> settings(result.settings.size());
  for (std::int64_t setting = 0; setting < plan.settings(); ++setting) {
    settings[setting] = report_on_setting(plan, setting, result.settings[setting]);
  }
  std::vector<nb::object> failures;
  for_each_failure(plan, result, result.failed_runs, [&](std::int64_t setting, const SweepRun& run) {
    FieldWriter io;
    io.as("sweeps.Failure")("setting", setting)("seed", run.seed)("phase", run.phase);
    failures.push_back(io("command", plan.command_for(setting, run)).finish());
  });
  FieldWriter io;
  io.as("sweeps.SweepResult")("runs", plan.runs())("failed", result.failed_runs)("settings", settings);
  return io("failures", failures)("notices", result.notices).finish();
}

/// The runs are made on other threads, so that this one can heed Ctrl-C.
nb::object sweep_here(nb::handle fields) {
  const auto plan = from_python<SweepPlan>(fields);
  std::stop_source stop;
  auto result = std::async(std::launch::async, [&] { return sweep(plan, {}, stop.get_token()); });
  while (without_gil([&] { return result.wait_for(kSlice); }) != std::future_status::ready) {
    if (PyErr_CheckSignals() == 0) continue;
    stop.request_stop();
    without_gil([&] { result.wait(); });
    throw nb::python_error();
  }
  return report_on(plan, result.get());
}

void bind_sweeps(nb::module_& module) {
  module.attr("SWEEP_SETTINGS") = limits::kSweepSettings;
  module.def("sweep", sweep_here);
  module.def("sweep_part", [](nb::handle fields, std::int64_t begin, std::int64_t end) {
    const auto plan = from_python<SweepPlan>(fields);
    return to_python(without_gil([&] { return sweep_part(plan, begin, end); }));
  });

  nb::class_<SweepCollector> collector(module, "SweepCollector");
  collector.def("runs", [](const SweepCollector& self) { return self.plan().runs(); });
  collector.def("text", [](const SweepCollector& self) { return to_python(self.plan().text); });
  collector.def("add",
                [](SweepCollector& self, nb::handle outcome) { self.add(from_python<RunOutcome>(outcome)); });
  collector.def("result", [](const SweepCollector& self) { return report_on(self.plan(), self.result()); });
  module.def("collect_sweep", [](nb::handle fields) {
    const auto plan = from_python<SweepPlan>(fields);
    return without_gil([&] { return SweepCollector(plan); });
  });
}

}  // namespace

void bind_lab(nb::module_& module) {
  bind_drops(module);
  bind_sweeps(module);
}

}  // namespace mobtick::python
