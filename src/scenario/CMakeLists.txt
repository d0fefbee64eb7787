mobtick_layer(scenario
  SOURCES check.cpp check_names.cpp id_ledger.cpp mishaps.cpp read_actions.cpp read_advancements.cpp read_living.cpp
          read_machine_actions.cpp read_mob_actions.cpp read_player_actions.cpp read_spawn.cpp read_world_actions.cpp roster.cpp runner.cpp
          scatter.cpp scenario.cpp schedule.cpp starting_world.cpp
          expectation_text.cpp falls.cpp judge.cpp parameters.cpp read_expectations.cpp
          places.cpp protect_inputs.cpp same_scenario.cpp
  USES formats machines sim store tree world)
