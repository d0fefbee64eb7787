"""Many runs of one scenario, as `mobtick sweep` makes them, here or on any executor."""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from . import _native
from ._parameters import typed, typed_values
from .errors import InputError
from .values import File

_LARGEST_USUAL_BATCH = 256


@dataclass(frozen=True, slots=True)
class Rate:
    """How often something held in the runs of one setting."""

    held: int
    rate: float
    low: float
    """With `high`, Wilson's 95% interval. Only the seeds count as trials."""
    high: float
    first_failure: str | None
    """The command that repeats it."""


@dataclass(frozen=True, slots=True)
class ExpectationRate(Rate):
    """Of one [[expect]]."""

    line: int
    label: str
    expected: str


@dataclass(frozen=True, slots=True)
class SettingRate(Rate):
    """Of all expectations together, for one choice of the parameters' values."""

    parameters: dict[str, object]
    runs: int
    expectations: list[ExpectationRate]


@dataclass(frozen=True, slots=True)
class Failure:
    """A run in which an expectation failed. `setting` is an index into `SweepResult.settings`."""

    setting: int
    seed: int
    phase: int
    command: str


@dataclass(frozen=True, slots=True)
class SweepResult:
    """What `mobtick sweep --json` prints, with the notices."""

    runs: int
    failed: int
    settings: list[SettingRate]
    failures: list[Failure]
    notices: list[str]


@dataclass(frozen=True)
class _Outcome:
    """What a worker sends back of one run."""

    run: int
    held: list[bool]
    refused: bool
    notices: list[str]


def sweep(
    scenario: File,
    *,
    seeds: int | range = 25,
    phases: Iterable[int] = (0, 1, 2, 3),
    vary: Mapping[str, Iterable[object]] | None = None,
    parameters: Mapping[str, object] | None = None,
    ticks: int | None = None,
    executor: Executor | None = None,
    batch_size: int | None = None,
    in_flight: int = 256,
) -> SweepResult:
    """Runs every combination of seed, id phase and parameter values, and counts what held.

    `seeds` is how many to take from the scenario's own on, or a range of them. `vary` lists values for some
    parameters, and `parameters` fixes others.

    Without an `executor` it uses every core. With one, it submits `batch_size` runs at a time, and keeps at
    most `in_flight` batches submitted. The result is the same either way. Workers need this package. They
    are sent the scenario's text, but each batch reads any world that it loads, from the same absolute path.

    An error in a run says how to repeat that run, and cancels the batches that have not started.
    """
    choices = {name: _choices(name, values) for name, values in (vary or {}).items()}
    plan: dict[str, object] = {
        "scenario": scenario,
        "folder": Path.cwd(),
        "phases": list(phases),
        "vary": {name: [typed(value) for value in values] for name, values in choices.items()},
        "parameters": typed_values(parameters),
        "ticks": ticks,
        **_seed_fields(seeds),
    }
    if in_flight < 1 or (batch_size is not None and batch_size < 1):
        raise InputError("batch_size and in_flight must be at least 1")
    result = _native.sweep(plan) if executor is None else _sweep_on(executor, plan, batch_size, in_flight)
    return _with_given_values(result, choices | {name: [it] for name, it in (parameters or {}).items()})


def _choices(name: str, values: Iterable[object]) -> list[object]:
    if isinstance(values, str):
        raise TypeError(f"vary: expected a sequence of values for {name!r}, not {values!r}")
    # One more than the limit is enough to be refused.
    return list(islice(values, _native.SWEEP_SETTINGS + 1))


def _seed_fields(seeds: int | range) -> dict[str, int]:
    if not isinstance(seeds, range):
        return {"seeds": seeds}
    if seeds.step != 1:
        raise InputError(f"a range of seeds has a step of 1, not {seeds.step}")
    return {"first_seed": seeds.start, "seeds": seeds.stop - seeds.start}


def _with_given_values(result: SweepResult, given: Mapping[str, list[object]]) -> SweepResult:
    """The engine knows the parameters' values only as text."""
    by_text: dict[tuple[str, object], object] = {
        (name, typed(value)): value for name, values in given.items() for value in values
    }
    settings = [
        replace(setting, parameters={name: by_text[name, text] for name, text in setting.parameters.items()})
        for setting in result.settings
    ]
    return replace(result, settings=settings)


def _run_batch(plan: Mapping[str, object], begin: int, end: int) -> list[_Outcome]:
    return _native.sweep_part(plan, begin, end)


def _sweep_on(
    executor: Executor, plan: dict[str, object], batch_size: int | None, in_flight: int
) -> SweepResult:
    collector = _native.collect_sweep(plan)
    runs = collector.runs()
    size = batch_size or min(math.ceil(runs / in_flight), _LARGEST_USUAL_BATCH)
    for_workers = plan | {"text": collector.text(), "threads": 1}
    starts = iter(range(0, runs, size))
    submitted: deque[Future[list[_Outcome]]] = deque()
    try:
        while True:
            for begin in islice(starts, in_flight - len(submitted)):
                submitted.append(executor.submit(_run_batch, for_workers, begin, min(begin + size, runs)))
            if not submitted:
                return collector.result()
            # Taken in order, so that of several errors it is always the earliest run's that is raised.
            for outcome in submitted[0].result():
                collector.add(outcome)
            submitted.popleft()
    finally:
        for future in submitted:
            future.cancel()
