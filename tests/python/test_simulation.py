import gc
import pickle
import struct
import typing
import uuid

import numpy as np
import pytest

import mobtick
from mobtick import Effect, Entity, InputError, Modifier, Simulation, Snapshot, Stack, StaleEntityError, World
from mobtick import commands as do
from support import has_type

COURIER = """
[[kind]]
name = "courier"
extends = "walker"
type = "fox"
attributes = { max_health = 30 }
"""


def herd(**settings):
    sim = Simulation("flat", **settings)
    sim.spawn_many("cow", [(x * 2.5, 64, z * 2.5) for x in range(6) for z in range(5)])
    return sim


def test_a_spawn_keeps_its_details():
    sim = Simulation("flat", first_entity_id=40)
    sword = Stack("diamond_sword", enchantments={"sharpness": 3, "knockback": 1}, damage=7)
    identity = uuid.UUID("f2345678-9abc-def0-8123-456789abcdef")
    zombie = sim.spawn(
        "minecraft:Zombie",
        np.array([1.5, 64, -2.25]),
        yaw=90,
        health=12,
        baby=np.True_,
        uuid=identity,
        equipment={"main_hand": sword, "head": "iron_helmet"},
        effects=[Effect("speed", 2, 50)],
        attributes={"follow_range": 10},
        modifiers=[Modifier("follow_range", "keen", 0.5, "add_multiplied_base")],
    )
    assert (zombie.id, zombie.type, zombie.uuid, sim.next_id) == (40, "zombie", identity, 41)
    assert (zombie.pos, zombie.yaw, zombie.health, zombie.baby) == ((1.5, 64, -2.25), 90, 12, True)
    assert zombie.equipment == {"main_hand": sword, "head": Stack("iron_helmet")}
    assert zombie.effects == [Effect("speed", 2, 50)]
    assert zombie.attribute("follow_range") == 15


def test_every_detail_and_setting_that_is_declared_is_taken():
    sim = Simulation()
    for name in do.SpawnDetails.__annotations__:
        with pytest.raises(TypeError, match=f"^{name}: expected"):
            sim.spawn("cow", (0, 0, 0), **{name: object()})
    for name in mobtick.Settings.__annotations__:
        with pytest.raises(TypeError, match=f"^{name}: expected"):
            Simulation(**{name: object()})


def test_every_property_has_its_declared_type():
    sim = Simulation("flat")
    player = sim.spawn("player", (0.5, 64, 0.5), contents={3: Stack("bread", 5)}, effects=[Effect("luck")])
    sim.spawn("item", (30, 64, 0), item="coal")
    sim.spawn("arrow", (40, 90, 0), source=player)
    for place, name in enumerate(["zombie", "tnt", "falling_block", "experience_orb"]):
        sim.spawn(name, (10 + place * 3, 66, 0.5))
    sim.step(5)
    for name, declared in vars(Entity).items():
        if hasattr(declared, "__orig_class__"):
            (annotation,) = typing.get_args(declared.__orig_class__)
            values = [getattr(entity, name) for entity in sim.entities() if hasattr(entity, name)]
            assert values, name
            assert all(has_type(value, annotation) for value in values), name
    assert player.inventory[2:4] == [None, Stack("bread", 5)]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda sim: sim.spawn("zombi", (0, 64, 0)), InputError, "did you mean 'zombie'"),
        (lambda sim: sim.spawn("cow", (0, 64)), InputError, r"pos: expected 3 values, not \(0, 64\)"),
        (lambda sim: sim.spawn("cow", "abc"), TypeError, "pos: expected a sequence"),
        (lambda sim: sim.spawn("cow", (0, float("nan"), 0)), InputError, "position"),
        (lambda sim: sim.spawn("cow", (0, 64, 0), helth=3), TypeError, "unknown keyword 'helth'"),
        (lambda sim: sim.spawn("cow", (0, 64, 0), baby="no"), TypeError, "baby: expected True or False"),
        (lambda sim: sim.spawn("cow", (0, 64, 0), age=2**32), InputError, "age: 4294967296 is out of range"),
        (
            lambda sim: sim.spawn("cow", (0, 64, 0), game_mode="easy"),
            InputError,
            "not one of survival, creative",
        ),
        (lambda sim: sim.spawn("item", (0, 64, 0), item=Stack("cole")), InputError, "unknown item 'cole'"),
        (lambda sim: sim.spawn_many("cow", np.zeros((3, 2))), InputError, r"\(n, 3\), not \(3, 2\)"),
        (lambda sim: sim.spawn_many("cow", [(0, 64, 0), (np.inf, 0, 0)]), InputError, "row 1: .*position"),
        (
            lambda sim: sim.apply(do.Fill((0.5, 0, 0), (1, 1, 1), "stone")),
            TypeError,
            "start: expected a whole",
        ),
        (lambda sim: sim.apply(do.Fill((0, 0, 0), (1, 1, 1), 65535)), InputError, "block"),
        (lambda sim: sim.apply(do.SetSection((0, 0, 0), np.zeros(4096, int))), InputError, "shape"),
        (lambda sim: sim.apply(do.SetSection((0, 0, 0), np.full((16,) * 3, -1))), InputError, "out of range"),
        (lambda sim: sim.apply(do.SetSection((0, 0, 0), np.ones((16,) * 3, bool))), TypeError, "whole"),
        (lambda sim: sim.apply(do.Fill((0, 0, 0), (0, 0, 0), True)), TypeError, "expected"),
        (lambda sim: sim.spawn_many("cow", [("1", "64", "1")]), TypeError, "real numbers"),
        (lambda sim: sim.apply(do.DropChunks((0, 0, 5, 5))), InputError, "generated world"),
        (lambda sim: sim.apply(do.SetSection((0, 0, 0), np.ones((16,) * 3))), TypeError, "whole number"),
        (lambda sim: sim.apply("remove"), TypeError, "mobtick.commands"),
        (lambda sim: sim.queue(do.Explode((0, 0, 0), power=1e9)), InputError, "power"),
        (lambda sim: sim.step(-1), InputError, "-1 ticks"),
        (lambda sim: sim.step(1.5), TypeError, "integer"),
        (lambda sim: sim.entity(0), StaleEntityError, "no entity"),
        (lambda sim: sim.entity(2**64 - 1), StaleEntityError, "no entity"),
        (lambda sim: Simulation("flatt"), InputError, "not one of void, flat"),
        (lambda sim: Simulation(kinds="[[kind]]\nname = 3"), InputError, "kinds: <text>:2"),
        (lambda sim: Simulation.resume(Snapshot(2, b"nonsense")), InputError, "."),
    ],
)
def test_bad_input_says_why_and_changes_nothing(call, error, message):
    sim = Simulation("flat")
    before = sim.hash()
    with pytest.raises(error, match=message):
        call(sim)
    assert sim.hash() == before
    assert issubclass(InputError, ValueError)


def test_a_stale_entity_raises_even_when_its_slot_is_used_again():
    sim = Simulation("flat")
    cow = sim.spawn("cow", (0, 64, 0))
    sim.apply(do.Remove(cow))
    sim.step()
    pig = sim.spawn("pig", (0, 64, 0))
    assert (cow.exists, pig.exists) == (False, True)
    with pytest.raises(StaleEntityError):
        _ = cow.pos
    with pytest.raises(InputError):
        sim.apply(do.Heal(cow, 1))


def test_an_entity_follows_its_row_and_keeps_its_simulation_alive():
    sim = herd()
    *others, last = sim.entities()
    identity = last.uuid
    for other in others:
        sim.apply(do.Remove(other))
    sim.step()
    del sim, others, other
    gc.collect()
    assert last.uuid == identity


def test_an_entity_is_read_only_and_only_for_its_own_simulation():
    coal = Simulation().spawn("item", (0, 0, 0), item="coal")
    with pytest.raises(AttributeError, match="item 1 has no health"):
        _ = coal.health
    with pytest.raises(AttributeError, match="read-only"):
        coal.pos = (1, 1, 1)
    with pytest.raises(InputError, match="another simulation"):
        herd().apply(do.Remove(coal))


def test_many_spawns_are_the_same_as_one_by_one():
    places = np.asfortranarray(np.random.default_rng(1).uniform(64, 80, (50, 3)))
    together, apart = Simulation("flat"), Simulation("flat")
    handles = together.spawn_many("sheep", places, baby=True)
    assert handles.tolist() == [apart.spawn("sheep", place, baby=True).handle for place in places]
    assert together.hash() == apart.hash()
    assert len(together.spawn_many("sheep", [])) == 0


def test_a_frame_agrees_with_the_entities():
    sim = herd()
    sim.spawn("item", (3, 90, 3), item="coal", velocity=(0.1, 0, 0.2), pitch=30, yaw=10)
    sim.step(40)
    frame = sim.frame()
    assert (frame.ticks, len(frame), frame.pos.shape, frame.is_a("cow").sum()) == (40, 31, (31, 3), 30)
    for row, rest in enumerate(frame.rows):
        entity = sim.entity(frame.handle[row])
        assert (tuple(frame.pos[row]), tuple(frame.velocity[row])) == (entity.pos, entity.velocity)
        assert (frame.id[row], frame.on_ground[row]) == (entity.id, entity.on_ground)
        assert (frame.type_names[frame.type[row]], rest["yaw"], rest["pitch"]) == (
            entity.type,
            entity.yaw,
            entity.pitch,
        )
        low, high = np.array(entity.box)
        assert (rest["width"], rest["height"]) == pytest.approx((high - low)[:2])
        assert typing.get_args(mobtick.values.Pose.__value__)[rest["pose"]] == entity.pose
        assert frame.anchors[rest["space"]] == "888_000_000_000_000_000"


def test_an_array_outlives_later_steps_and_the_simulation():
    sim = herd()
    sim.spawn("item", (0, 300, 0), item="coal")
    kept = []
    for _ in range(10):
        sim.step()
        view = sim.frame().pos
        kept.append((view, view.copy()))
    sim.spawn_many("pig", np.tile([50, 64, 50], (500, 1)))
    sim.step(3)
    del sim
    gc.collect()
    herd().step(3)
    assert all(np.array_equal(view, copy) for view, copy in kept)
    assert len({view[:, 1].max() for view, _ in kept[1:]}) == 9


def test_frames_are_read_only_views_whose_buffers_are_used_again():
    sim = herd()
    assert np.shares_memory(sim.frame().pos, sim.frame().pos)
    with pytest.raises(ValueError, match="read-only"):
        sim.frame().pos[0] = 0
    with pytest.raises(ValueError, match="WRITEABLE"):
        sim.frame().pos.flags.writeable = True
    addresses = set()
    for _ in range(20):
        sim.step()
        addresses.add(sim.frame().pos.ctypes.data)
    assert len(addresses) == 2
    assert Simulation().frame().pos.shape == (0, 3)


def test_events_are_copies():
    sim = Simulation("flat")
    player, cow = sim.spawn("player", (20, 64, 0)), sim.spawn("cow", (0, 64, 0))
    sim.apply(do.Damage(cow, 50, "player_attack", attacker=player))
    sim.apply(do.Explode((50, 64, 50), power=2))
    sim.step()
    events = sim.events()
    sim.step()
    assert not sim.events().deaths
    (death,) = events.deaths
    assert (death.victim.handle, death.killer.type, death.type) == (cow.handle, "player", "player_attack")
    assert (
        events.explosions[0].blocks == len([change for change in events.blocks if change.block == "air"]) > 0
    )
    assert has_type(events, mobtick.events.Events)


def test_queries():
    sim = Simulation("flat")
    near, far = sim.spawn("cow", (2, 64, 0)), sim.spawn("pig", (6, 64, 0))
    assert sim.entities_in((5, 60, -1), (9, 70, 1)) == [far]
    assert sim.raycast_entities((0, 64.5, 0), (9, 64.5, 0))[0] == near
    assert sim.raycast_entities((0, 64.5, 0), (9, 64.5, 0), ignore=near)[0] == far
    assert sim.raycast_entities((0, 70, 0), (9, 70, 0)) is None
    hit = sim.raycast_blocks((0.5, 70, 0.5), (0.5, 60, 0.5))
    assert hit == mobtick.values.BlockHit((0, 63, 0), (0.5, 64, 0.5), (0, 1, 0))
    assert (sim.surface_at(3, 3), Simulation().surface_at(3, 3)) == (64, None)
    assert sim.census() == {"cow": 1, "pig": 1}


def test_the_seed_makes_the_terrain_and_threads_change_nothing():
    def after(world, **settings):
        sim = Simulation(world, **settings)
        sim.spawn_many("cow", [(x, sim.surface_at(x, 0), 0.5) for x in range(0, 60, 3)])
        sim.step(60)
        return sim.hash()

    expected = after("hills", seed=-5, threads=1)
    assert after(World.generate("hills", seed=2**64 - 5), seed=-5, threads=3) == expected
    assert after(World.generate("hills", seed=6), seed=-5) != expected


def test_a_host_world_takes_arrays_and_its_own_blocks():
    world = World.host()
    plinth = world.define_block(shape=[((0, 0, 0), (1, 0.25, 1))])
    blocks = np.zeros((16, 16, 16), np.uint16)
    blocks[0] = mobtick.block_number("stone")
    blocks[1, 2, 3] = plinth
    world.set_section((1, 0, 0), blocks)
    world.fill((16, 5, 0), (17, 5, 0), "oak_slab[type=top]")
    sim = Simulation(world)
    coal = sim.spawn("item", (19.5, 4, 2.5), item="coal")
    sim.step(30)
    assert (coal.pos[1], sim.block_at((19, 1, 2))) == (1.25, plinth)
    assert sim.block_at((0, 0, 0)).startswith("barrier")
    assert "type=top" in sim.block_at((17, 5, 0))
    sim.apply(do.SetSection((0, 0, 0), "dirt"))
    assert sim.block_at((0, 0, 0)) == "dirt"
    for use in (
        lambda: Simulation(world),
        world.define_block,
        lambda: world.fill((0, 0, 0), (0, 0, 0), "air"),
    ):
        with pytest.raises(InputError, match="has taken this world"):
            use()


def nbt(value):
    """A tag's type, and its payload."""
    if isinstance(value, int):
        return b"\3", struct.pack(">i", value)
    if isinstance(value, float):
        return b"\6", struct.pack(">d", value)
    if isinstance(value, str):
        return b"\10", struct.pack(">H", len(value)) + value.encode()
    if isinstance(value, list):
        return b"\11", nbt(value[0])[0] + struct.pack(">i", len(value)) + b"".join(nbt(it)[1] for it in value)
    return b"\12", b"".join(nbt(it)[0] + nbt(name)[1] + nbt(it)[1] for name, it in value.items()) + b"\0"


def test_a_loaded_build_brings_its_entities(tmp_path):
    build = {
        "DataVersion": 3953,
        "size": [1, 2, 1],
        "palette": [{"Name": "create:shaft"}],
        "blocks": [{"pos": [0, 0, 0], "state": 0}],
        "entities": [{"pos": [0.5, 1.0, 0.5], "nbt": {"id": "minecraft:pig"}}],
    }
    (tmp_path / "sty.nbt").write_bytes(b"\12\0\0" + nbt(build)[1])
    sim = Simulation(World.load(tmp_path / "sty.nbt", at=(10, 20, 30), replace={"create:shaft": "stone"}))
    assert sim.block_at((10, 20, 30)) == "stone"
    assert [(pig.type, pig.pos) for pig in sim.entities()] == [("pig", (10.5, 21, 30.5))]
    with pytest.raises(InputError, match=r"absent\.nbt"):
        World.load(tmp_path / "absent.nbt")


def test_a_snapshot_resumes_bit_for_bit(tmp_path):
    sim = herd(seed=3, kinds=COURIER)
    courier = sim.spawn("courier", (0, 64, -9))
    assert (courier.type, courier.kind, courier.health) == ("fox", "courier", 30)
    sim.step(50)
    sim.snapshot().write(tmp_path / "herd.snapshot")
    copies = [pickle.loads(pickle.dumps(sim.snapshot())), Snapshot.read(tmp_path / "herd.snapshot")]
    sim.step(100)
    for snapshot in copies:
        resumed = Simulation.resume(snapshot, kinds=COURIER)
        resumed.step(100)
        assert (resumed.ticks, resumed.hash()) == (150, sim.hash())
        assert resumed.entity(courier.handle).pos == courier.pos


def test_a_save_keeps_entities_names_and_settings(tmp_path):
    sim = Simulation("flat", time=18000)
    cow = sim.spawn("cow", (0.5, 64, 0.5), health=7)
    sim.names[cow.uuid] = "Daisy 🐄"
    sim.save(tmp_path / "farm.mobtick")
    again = Simulation.open_save(tmp_path / "farm.mobtick")
    assert [(again.names[it.uuid], it.health) for it in again.entities()] == [("Daisy 🐄", 7)]
    assert again.time_of_day == 18000
    assert Simulation.open_save(tmp_path / "farm.mobtick", time=100).time_of_day == 100

    (tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError, match="notes"):
        sim.save(tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"
