from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.commands import Attack, Concede, SideCommand, UnitCommand
from hullwalker.scenario.scenario import Placement

WEST = 4


class Noting(Battle):
    def do(self, command):
        self.commands.append(command)
        return super().do(command)


def test_it_gives_every_command_but_concede(fields, drill):
    grapple = drill(
        "random",
        ["_" * 20] * 5,
        Placement("sovereign", 1, (3, 2), mode="siege"),
        Placement("sovereign", 2, (12, 2), WEST, mode="siege"),
        *[Placement("marines", side, (x, y), mode="foot") for side, x in ((2, 4), (1, 11)) for y in (1, 2)],
        *[Placement("marines", side, (x, 3), mode="foot") for side, x in ((1, 4), (2, 11))],
    ).battle.field
    every = {kind.__name__ for kind in (*UnitCommand.__subclasses__(), *SideCommand.__subclasses__())}
    untried, commands, events = every - {"Concede"} | {"conversion_begun"}, [], set()
    for seed, field in enumerate(
        [fields["mirror-hex"], grapple, fields["broadside"], fields["carrier-raid"]] * 10
    ):
        battle = Noting.start(field, seed)
        battle.commands = commands
        while not battle.outcome:
            list(take_activation(battle, "random"))
        events |= {event.name for event in battle.log}
        untried -= events | {type(command).__name__ for command in commands}
        if not untried and field is fields["carrier-raid"]:
            break

    assert not untried
    assert not any(isinstance(command, Concede) for command in commands)
    attacks = [command for command in commands if isinstance(command, Attack)]
    assert any(attack.called for attack in attacks)
    assert any(attack.surge for attack in attacks)
    assert any(len(attack.weapons) > 1 for attack in attacks)
    assert any(attack.missiles for attack in attacks)
    assert "control_checked" in events
