find_package(nlohmann_json REQUIRED)

mobtick_layer(lab
  SOURCES drop_scenario.cpp scenario_run.cpp sweep.cpp sweep_plan.cpp sweep_settings.cpp sweep_tally.cpp
          trace_diff.cpp trace_reader.cpp wilson.cpp
  USES drops replay
  PRIVATE nlohmann_json::nlohmann_json)
