"""Runs a scenario to its end, and prints its census and hash.

python examples/embedding/run_scenario.py examples/demo.toml
"""

import sys

import mobtick

if len(sys.argv) != 2:
    sys.exit("usage: run_scenario.py SCENARIO")
try:
    run = mobtick.ScenarioRun(sys.argv[1])
    run.finish()
except mobtick.InputError as error:
    sys.exit(f"error: {error}")

for name, count in run.census().items():
    print(f"{name}: {count}")
print(f"{run.hash():016x}")
