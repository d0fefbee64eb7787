"""Runs soak.toml, and fails unless its memory stays flat and its id counter wraps."""

import resource
import sys
from pathlib import Path

import mobtick

PARTS = 10
MOST_GROWTH = 1.05  # From the end of the second part, when the drops have begun to despawn.


def main() -> None:
    run = mobtick.ScenarioRun(Path(__file__).with_suffix(".toml"), threads=1)
    first_id = run.next_id
    peaks = []
    print("    ticks  entities      next id  peak MB")
    for _ in range(PARTS):
        run.step((run.length or 0) // PARTS)
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        print(f"{run.ticks:9} {sum(run.census().values()):9} {run.next_id:12} {peaks[-1]:8.1f}", flush=True)
    if run.next_id >= first_id:
        sys.exit("the id counter did not wrap")
    if peaks[-1] > peaks[1] * MOST_GROWTH:
        sys.exit("memory grew")


if __name__ == "__main__":
    main()
