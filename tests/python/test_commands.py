import dataclasses
import re

import pytest

from mobtick import CrowdTiers, Effect, GameRules, InputError, Modifier, Simulation, Stack
from mobtick import commands as do
from support import ROOT

COMMANDS = do.Command.__subclasses__()


@pytest.fixture
def sim():
    return Simulation("flat")


@pytest.fixture
def player(sim):
    return sim.spawn("player", (0.5, 64, 0.5))


def test_there_is_a_class_for_each_of_the_engines_commands():
    variant = re.search(
        r"using Command =\s*std::variant<(.*?)>", (ROOT / "include/mobtick/commands.h").read_text(), re.S
    )
    assert {command.__name__ for command in COMMANDS} == set(re.findall(r"\w+", variant[1]))


@pytest.mark.parametrize("command", [it for it in COMMANDS if it not in (do.Spawn, do.SetSection)])
def test_the_engine_reads_every_field(sim, command):
    for field in dataclasses.fields(command):
        alone = object.__new__(command)
        vars(alone)[field.name] = object()
        with pytest.raises(TypeError, match=f"^{field.name}: expected"):
            sim.apply(alone)


def test_blocks_and_machines(sim):
    sim.apply(do.Fill((0, 64, 0), (2, 64, 0), "glass"))
    sim.apply(do.ReplaceBlock((1, 64, 0), "glass", "dropper[facing=up]"))
    sim.apply(do.ReplaceBlock((2, 64, 0), "dirt", "air"))
    sim.apply(do.SetContents((1, 64, 0), {4: Stack("coal", 3)}))
    sim.apply(do.TakeIds(9))
    sim.apply(do.Power((1, 64, 0)))
    sim.step(5)
    assert (sim.block_at((2, 64, 0)), sim.contents_at((1, 64, 0))) == ("glass", {4: Stack("coal", 2)})
    (dispensed,) = sim.events().dispensed
    assert (dispensed.pos, dispensed.entity.id) == ((1, 64, 0), 10)

    sim.apply(do.SetLoaded((0, 0, 5, 5), False))
    sim.step()
    assert [removal.cause for removal in sim.events().removals] == ["unloaded"]


def test_living_things(sim):
    cow = sim.spawn("cow", (0.5, 64, 0.5), ai=False)
    sim.apply(do.SetAttribute(cow, "max_health", 30))
    sim.apply(do.AddModifier(cow, Modifier("max_health", "fed", 4)))
    sim.apply(do.Heal(cow.handle, 100))
    sim.apply(do.Damage(cow, 3))
    sim.apply(do.AddEffect(cow, Effect("speed")))
    sim.apply(do.Knockback(cow, 1, 0, -1))
    assert (cow.health, cow.effects, cow.velocity[0]) == (31, [Effect("speed", 1, -1)], 0)
    assert cow.velocity[2] < 0
    sim.apply(do.RemoveEffect(cow))
    sim.apply(do.RemoveModifier(cow, "max_health", "fed"))
    assert (cow.effects, cow.attribute("max_health")) == ([], 30)


def test_memory_tells_handles_from_numbers(sim, player):
    zombie = sim.spawn("zombie", (9, 64, 0))
    wanted = {
        "attack_target": player.handle,
        "next_attack": 7,
        "move_speed": 1.5,
        "move_direct": True,
        "move_target": (1, 64, 2),
    }
    for key, value in wanted.items():
        sim.apply(do.Remember(zombie, key, value))
    assert zombie.memories == {f"minecraft:{key}": value for key, value in wanted.items()}
    sim.apply(do.Remember(zombie, "attack_target", None))
    assert "minecraft:attack_target" not in zombie.memories
    with pytest.raises(InputError, match="next_attack"):
        sim.apply(do.Remember(zombie, "next_attack", player))


def test_a_player_walks_eats_and_is_refused(sim, player):
    sim.apply(do.Give(player, Stack("bread", 4)))
    assert "hungry" in sim.apply(do.UseItem(player))[0]
    sim.apply(do.Click(player, 36, button=1))
    assert (player.cursor, player.inventory[0]) == (Stack("bread", 2), Stack("bread", 2))
    sim.apply(do.SwapHands(player))
    sim.apply(do.SetGameMode(player, "adventure"))
    sim.apply(do.Input(player, forward=True, sneak=True, yaw=90))
    sim.step(20)
    assert (player.equipment, player.game_mode) == ({"off_hand": Stack("bread", 2)}, "adventure")
    assert player.pose == "crouching"
    assert player.pos[0] < 0


def test_logging_off_and_on(sim, player):
    identity = player.uuid
    sim.apply(do.LogOff(player))
    sim.step()
    assert not player.exists
    sim.apply(do.LogOn(identity))
    sim.step()
    (back,) = sim.events().reloaded
    assert back.uuid == sim.entity(back.entity.handle).uuid == identity


def test_the_tree(sim, player):
    home = player.path
    sim.apply(do.Shrink(player))
    assert player.path == home + "_000"
    cow = sim.spawn("cow", (8, 1, 8), chunk=player.path)
    assert (cow.path, cow.pos_in_chunk) == (player.path, (8, 1, 8))
    sim.apply(do.TeleportToPath(player, home, (3, 2, 1)))
    assert player.pos == (3, 66, 1)


def test_the_defaults_of_rules_are_the_engines():
    def snapshot(**settings):
        return Simulation(**settings).snapshot()

    assert snapshot(game_rules=GameRules(), crowd=CrowdTiers()) == snapshot()
    assert snapshot(game_rules=GameRules(keep_inventory=True)) != snapshot()


def test_queued_commands_wait_for_the_tick_and_fail_as_refusals(sim, player):
    sim.queue(do.Spawn("pig", (5, 64, 5), baby=True))
    sim.queue(do.Remove(player))
    sim.queue(do.Heal(player, 1))
    assert sim.census() == {"player": 1}
    sim.step()
    assert [(pig.type, pig.baby) for pig in sim.entities()] == [("pig", True)]
    assert len(sim.events().refusals) == 1
