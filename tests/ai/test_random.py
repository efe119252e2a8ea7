from hullwalker.ai.driver import take_activation
from hullwalker.battle.battle import Battle
from hullwalker.battle.commands import Attack, SideCommand, UnitCommand


class Noting(Battle):
    def do(self, command):
        self.commands.append(command)
        return super().do(command)


def test_it_gives_every_command_but_concede(fields):
    commands, events = [], set()
    for seed in range(6):
        battle = Noting.start(fields["mirror-hex"], seed)
        battle.commands = commands
        while not battle.outcome:
            list(take_activation(battle, "random"))
        events |= {event.name for event in battle.log}

    every = {kind.__name__ for kind in (*UnitCommand.__subclasses__(), *SideCommand.__subclasses__())}
    assert {type(command).__name__ for command in commands} == every - {"Concede"}
    attacks = [command for command in commands if isinstance(command, Attack)]
    assert any(attack.called for attack in attacks)
    assert any(attack.surge for attack in attacks)
    assert any(len(attack.weapons) > 1 for attack in attacks)
    assert "control_checked" in events
