from concurrent.futures import ThreadPoolExecutor

import pytest

from mobtick import ScenarioRun
from mobtick import commands as do
from support import ENDLESS, python


def test_threads_that_step_and_read_at_once_take_turns():
    shared, alone = ScenarioRun(text=ENDLESS), ScenarioRun(text=ENDLESS)
    cow = shared.entities()[0]

    def work():
        for _ in range(40):
            shared.step(2)
            assert (cow.type, shared.census(), shared.ticks % 2) == ("cow", {"cow": 200}, 0)

    with ThreadPoolExecutor(4) as pool:
        for future in [pool.submit(work) for _ in range(4)]:
            future.result()
    alone.step(320)
    assert shared.hash() == alone.hash()


def test_another_thread_queues_and_reads_frames_during_a_step_and_python_still_exits():
    # With no switching of threads by time, only a step that gives up the GIL lets the main thread go on.
    done = python(
        "-c",
        f"""
import sys, threading, time
import mobtick
sys.setswitchinterval(1000)
run = mobtick.ScenarioRun(text={ENDLESS!r})
run.frame()
threading.Thread(target=run.finish, daemon=True).start()
run.queue(mobtick.commands.Spawn("pig", (5, 64, 5)))
while not run.frame().is_a("pig").any():
    time.sleep(0.001)
print(len(run.frame()))

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
at_exit = SlowToGo()
""",
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "201\n", "")


@pytest.mark.parametrize("call", ["run.finish()", "mobtick.sweep('endless.toml')"])
def test_ctrl_c_interrupts(tmp_path, call):
    (tmp_path / "endless.toml").write_text(ENDLESS)
    done = python(
        "-c",
        f"""
import os, signal, threading
import mobtick
signal.signal(signal.SIGINT, signal.default_int_handler)
run = mobtick.ScenarioRun("endless.toml")
try:
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    {call}
except KeyboardInterrupt:
    run.step()
    fresh = mobtick.ScenarioRun("endless.toml")
    fresh.step(run.ticks)
    print(run.hash() == fresh.hash())
""",
        cwd=tmp_path,
    )
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_commands_from_many_threads_all_arrive():
    run = ScenarioRun(text=ENDLESS)
    before = run.next_id
    with ThreadPoolExecutor(4) as pool:
        steps = pool.submit(run.step, 200)
        list(pool.map(run.queue, [do.TakeIds(1)] * 500))
        steps.result()
    run.step()
    assert run.next_id == before + 500
