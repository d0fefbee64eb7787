import dataclasses

import numpy as np
import pytest

from mobtick import DropContradiction, InputError, ScenarioRun, Simulation, Stack, drops
from support import COIN_TOSS, EXAMPLES, command_json


def test_a_scenario_gives_the_commands_hash_and_verdicts(tmp_path):
    file = tmp_path / "toss.toml"
    file.write_text(COIN_TOSS)
    run = ScenarioRun(file, parameters={"west": 2, "item": "flint"}, seed=-9, phase=3, ticks=30)
    run.finish()
    summary = command_json(
        "run", file, "--set=west=2", "--set=item=flint", "--seed=-9", "--phase=3", "--ticks=30"
    )
    assert (run.ticks, f"{run.hash():016x}") == (30, summary["hash"])
    assert [dataclasses.asdict(each) for each in run.expectations()] == summary["expectations"]
    (gem,) = run.named("gem")
    assert (run.name_of(gem), gem.stack, run.named("nobody")) == ("gem", Stack("flint"), [])


def test_parameters_are_python_values():
    text = """
        spawn = [{ type = "zombie", pos = "$pos", baby = "$baby", equipment = "$gear", name = "$name" }]
        parameters = { pos = [0, 0, 0], baby = false, gear = {}, name = "" }
    """
    name = 'say "hi"\n= 3'
    values = {
        "pos": np.array([0.1, 1e-7, 3]),
        "baby": True,
        "gear": {"head": {"item": "iron_helmet"}},
        "name": name,
    }
    (zombie,) = ScenarioRun(text=text, parameters=values).named(name)
    assert (zombie.pos, zombie.baby, zombie.equipment) == (
        (0.1, 1e-7, 3),
        True,
        {"head": Stack("iron_helmet")},
    )
    with pytest.raises(TypeError, match="not None"):
        ScenarioRun(text=text, parameters={"baby": None})


def test_errors_and_notices_name_the_line():
    with pytest.raises(InputError, match=r"farm\.toml:2: unknown key 'tick'"):
        ScenarioRun("farm.toml", text="\ntick = 3")
    with pytest.raises(InputError, match="absent\udcff\\.toml: cannot read"):
        ScenarioRun("absent\udcff.toml")
    run = ScenarioRun(text="\nspawn = [{ type = 'cow', pos = [0, 0, 0], health = 99 }]")
    run.step()
    assert run.notices[0].startswith("<text>:2: ")
    with pytest.raises(InputError, match="ticks"):
        run.finish()


def test_a_replay_page_and_a_save(tmp_path):
    run = ScenarioRun(EXAMPLES / "duel.toml", replay=True)
    with pytest.raises(InputError, match="only 0 have run"):
        run.write_replay(tmp_path / "duel.html")
    run.finish()
    run.write_replay(tmp_path / "duel.html")
    page = (tmp_path / "duel.html").read_text()
    assert page.lower().startswith("<!doctype html>")
    assert "duel.toml" in page
    run.save(tmp_path / "duel.mobtick")
    assert "knight" in Simulation.open_save(tmp_path / "duel.mobtick").names.values()


def test_the_drop_solver_agrees_with_the_command():
    row = [drops.Item("A", -10), drops.Item("B", -8), drops.Item("C", -7, gap=2)]
    predicted = drops.predict(row, {"B": 1})
    assert (
        predicted.falls
        == command_json("drops", "predict", "A@-10", "B@-8", "+2", "C@-7", "--fell=B=1")["falls"]
    )
    assert predicted.working
    assert drops.infer(["A", "B", "C"], {"A": 1, "B": 2, "C": 0}).between == [2, 1]
    design = drops.design(["A", drops.Item("B", gap=1)], {"A": 0, "B": 3}, first_id=6)
    printed = command_json("drops", "design", "A", "+1", "B", "--fall=A=0,B=3", "--first-id=6")
    assert {"spawns": design.spawns, "falls": design.falls} == printed
    with pytest.raises(DropContradiction, match=r"A.*B|B.*A"):
        drops.predict(["A", "B"], {"A": 0, "B": 0})
