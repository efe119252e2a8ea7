from hullwalker.battle.field import Field
from hullwalker.sim.games import fight
from hullwalker.tiled.shelf import open_map


def test_some_events_are_counted_even_when_they_never_happen(content):
    field = Field(open_map("mirror-hex", content)[0], content)
    events = fight(field, {1: "rusher", 2: "rusher"}, seed=1).events
    assert [events[name] for name in ("converted", "hull_landed", "mount_lost")] == [0, 0, 0]
