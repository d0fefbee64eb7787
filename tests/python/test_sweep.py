import dataclasses
import multiprocessing
import os
import signal
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from mobtick import InputError, Simulation, sweep
from support import COIN_TOSS, command_json

PLAN = {"seeds": range(-3, 9), "phases": [3, 0, 1], "vary": {"west": [0, 2.5], "item": ["coal", "egg"]}}
OPTIONS = ["--seeds=-3..8", "--phases=3,0,1", "--vary=west=0,2.5", "--vary=item=coal,egg"]


@pytest.fixture
def scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("toss.toml").write_text(COIN_TOSS)
    return Path("toss.toml")


class OnDemand(Executor):
    """Runs a batch only when its result is asked for, which shows what is in flight."""

    def __init__(self):
        self.futures = []
        self.most_in_flight = 0

    def submit(self, function, *arguments):
        class Lazy(Future):
            def result(self, timeout=None):
                self.set_running_or_notify_cancel()
                self.set_result(None)
                return function(*arguments)

        self.futures.append(Lazy())
        self.most_in_flight = max(self.most_in_flight, sum(not future.done() for future in self.futures))
        return self.futures[-1]


def test_the_figures_are_the_commands(scenario):
    result = sweep(scenario, **PLAN)
    assert 0 < result.failed < result.runs == 144
    assert result.settings[2].parameters == {"west": 2.5, "item": "coal"}
    figures = dataclasses.asdict(result)
    del figures["notices"]
    for setting in figures["settings"]:
        setting["parameters"] = {name: str(value) for name, value in setting["parameters"].items()}
    assert figures == command_json("sweep", scenario, *OPTIONS)


def test_the_defaults_are_the_commands(scenario):
    result = sweep(scenario, parameters={"west": 1}, ticks=22)
    printed = command_json("sweep", scenario, "--set=west=1", "--ticks=22")
    assert (result.runs, [dataclasses.asdict(it) for it in result.failures]) == (
        printed["runs"],
        printed["failures"],
    )


@pytest.mark.parametrize("batch_size", [None, 1, 7, 36, 1000])
def test_threads_give_the_same_in_any_batches(scenario, batch_size):
    with ThreadPoolExecutor(3) as pool:
        assert sweep(scenario, **PLAN, executor=pool, batch_size=batch_size) == sweep(scenario, **PLAN)


def test_processes_elsewhere_give_the_same_with_a_loaded_world_and_notices(scenario):
    Simulation("flat").save("field.mobtick")
    refused = 'remove = [{ name = "coin", tick = 22 }, { name = "coin", tick = 23 }]\n'
    scenario.write_text(refused + COIN_TOSS.replace('generate = "flat"', 'load = "field.mobtick"'))
    expected = sweep(scenario, **PLAN)
    assert "refused in 144 of the runs" in expected.notices[-1]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), os.chdir, ["/"]) as pool:
        assert sweep(scenario, **PLAN, executor=pool, batch_size=25) == expected


def test_batches_in_flight_are_bounded(scenario):
    executor = OnDemand()
    assert sweep(scenario, **PLAN, executor=executor, batch_size=10, in_flight=4) == sweep(scenario, **PLAN)
    assert (len(executor.futures), executor.most_in_flight) == (15, 4)


def test_an_error_says_how_to_repeat_the_run_and_cancels_the_rest(scenario):
    scenario.write_text(
        COIN_TOSS.replace('name = "gem", falls', 'name = "$who", falls').replace(
            "west = 0", "west = 0, who = ''"
        )
    )
    plan = {"seeds": 2, "vary": {"who": ["gem", "nobody", "neither"]}}
    repeat = r"\(in: mobtick run toss\.toml --seed 0 --phase 0 --set who=nobody\)"
    with pytest.raises(InputError, match=repeat):
        sweep(scenario, **plan)
    executor = OnDemand()
    with pytest.raises(InputError, match=repeat):
        sweep(scenario, **plan, executor=executor, batch_size=2, in_flight=3)
    assert [future.cancelled() for future in executor.futures] == [False] * 5 + [True] * 2


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"seeds": 0}, "seeds must be from 1"),
        ({"seeds": 10**7}, "the limit is"),
        ({"seeds": range(0, 9, 2)}, "step of 1"),
        ({"phases": []}, "at least one phase"),
        ({"phases": [4]}, "from 0 to 3"),
        ({"phases": [1, 1]}, "twice"),
        ({"ticks": -1}, "ticks must be"),
        ({"vary": {"west": []}}, "no values"),
        ({"vary": {"west": [1, 1]}}, "twice"),
        ({"vary": {"west": range(10**12)}}, "10000 settings"),
        ({"vary": {"west": [0, "far"]}}, "with --set west=far"),
        ({"vary": {"west": [0]}, "parameters": {"west": 1}}, "given twice"),
        ({"batch_size": 0}, "at least 1"),
    ],
)
def test_a_bad_plan_is_refused_before_any_run(scenario, plan, message):
    executor = OnDemand()
    with pytest.raises(InputError, match=message):
        sweep(scenario, **plan, executor=executor)
    assert not executor.futures


class Ambushed(Executor):
    """Has the first worker that takes the tenth batch stall with its answer, so that it can be killed."""

    def __init__(self, executor, scenario):
        self.executor = executor
        self.scenario = scenario
        self.log = Path("takers").absolute()
        self.log.touch()
        self.submitted = 0

    def takers(self):
        return [int(pid) for pid in self.log.read_text().split()]

    def submit(self, function, *arguments):
        self.scenario.unlink(missing_ok=True)  # Workers have only the text that they are sent.
        self.submitted += 1
        log = self.log

        def stalling(*arguments):
            answer = function(*arguments)
            earlier = log.read_text()
            log.write_text(f"{earlier} {os.getpid()}")
            if not earlier:
                time.sleep(100)
            return answer

        return self.executor.submit(stalling if self.submitted == 10 else function, *arguments)


def test_a_dask_cluster_gives_the_same_though_a_worker_dies(scenario, tmp_path):
    expected = sweep(scenario, **PLAN)
    cluster = LocalCluster(
        n_workers=3,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    )
    with ThreadPoolExecutor(1) as background, cluster, Client(cluster) as client:
        workers = set(client.run(os.getpid).values())
        assert len(workers - {os.getpid()}) == 3
        executor = Ambushed(client.get_executor(), scenario)
        result = background.submit(sweep, scenario, **PLAN, executor=executor, batch_size=4, in_flight=6)
        while not executor.takers() and not result.done():
            time.sleep(0.01)
        assert not result.done(), result.exception()
        (victim,) = executor.takers()
        assert victim in workers
        assert executor.submitted < 36
        os.kill(victim, signal.SIGKILL)

        assert result.result(timeout=90) == expected
        first, second = executor.takers()
        assert first == victim != second
