"""Steps a scenario on one thread, and reads every entity's height each tick.

Prints the processor's milliseconds per tick, and the hash.
"""

import argparse
import time

import mobtick

WARM_UP_TICKS = 20


def sum_heights(run: mobtick.ScenarioRun, ticks: int) -> float:
    total = 0.0
    for _ in range(ticks):
        run.step()
        total += run.frame().pos[:, 1].sum()
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("ticks", type=int)
    arguments = parser.parse_args()
    if arguments.ticks < 1:
        parser.error("ticks must be at least 1")

    run = mobtick.ScenarioRun(arguments.scenario, threads=1)
    sum_heights(run, WARM_UP_TICKS)
    start = time.process_time()
    sum_heights(run, arguments.ticks)
    seconds = time.process_time() - start
    print(f"{1000 * seconds / arguments.ticks:.4f} {run.hash():016x}")


if __name__ == "__main__":
    main()
