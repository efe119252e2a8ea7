"""Tempo, surge and the simple actions: Boost, Aim and Evade."""

from hullwalker.battle import refusals
from hullwalker.battle.commands import Aim, Boost, Evade, PlanTempo
from hullwalker.battle.components import Activation, Crew, Hull
from hullwalker.battle.events import Aimed, Boosted, Evaded, Surged, TempoLocked
from hullwalker.battle.play import Play
from hullwalker.battle.refusals import Refusal
from hullwalker.battle.stance import Stance, acting, adopt, stance_of
from hullwalker.battle.ways import HALTED
from hullwalker.battle.world import World


def check_actions(stance: Stance, count: int = 1) -> Refusal | None:
    """Whether a unit may take this many more actions."""
    if count <= stance.actions_left:
        return None
    if stance.activation.evading:
        return refusals.IsEvading()
    if stance.activation.locked:
        return refusals.TempoIsLocked(stance.tempo)
    return refusals.TooManyActions(stance.most_actions)


def lock_tempo(play: Play, unit: int, tempo: int) -> None:
    """Fix a unit's tempo, at its first skill roll other than a dodge."""
    activation = play.world.get(unit, Activation)
    if not (activation.locked or activation.over or play.world.has(unit, Hull)):
        play.world.update(unit, Activation, planned_tempo=tempo, locked=True)
        play.emit(TempoLocked(unit, tempo))


def take_action(play: Play, unit: int, *, rolls: bool = False) -> Stance:
    """Count one action, which locks tempo if it `rolls`, and return the unit as it then stands."""
    adopt(play.world, stance_of(play.world, unit).after_actions())
    if rolls:
        lock_tempo(play, unit, stance_of(play.world, unit).tempo)
    return stance_of(play.world, unit)


def check_plan_tempo(world: World, command: PlanTempo) -> Refusal | None:
    stance = acting(world, command.unit)
    if stance.activation.locked or stance.hull:
        return refusals.TempoIsLocked(stance.tempo)
    if command.tempo < max(1, stance.activation.actions):
        return refusals.TempoTooLow(max(1, stance.activation.actions))
    return check_actions(stance, command.tempo - stance.activation.actions)


def plan_tempo(play: Play, command: PlanTempo) -> None:
    play.world.update(command.unit, Activation, planned_tempo=command.tempo)


def check_surge(stance: Stance) -> Refusal | None:
    return stance.prevented_from("surge") or (None if stance.crew.surge else refusals.NoSurge())


def spend_surge(play: Play, unit: int, *, to_survive: bool = False) -> None:
    play.world.update(unit, Crew, surge=play.world.get(unit, Crew).surge - 1)
    play.emit(Surged(unit, to_survive))


def check_boosting(stance: Stance) -> Refusal | None:
    most = stance.rules.actions.most_boosts
    if stance.activation.boosts >= most:
        return refusals.NoMoreBoosts(most)
    if stance.speed == 0 or stance.activation.spent >= HALTED:
        return refusals.CannotMove()
    return stance.prevented_from("boost") or check_actions(stance)


def check_boost(world: World, command: Boost) -> Refusal | None:
    return check_boosting(acting(world, command.unit))


def boost(play: Play, command: Boost) -> None:
    adopt(play.world, stance_of(play.world, command.unit).boosted())
    play.emit(Boosted(command.unit))


def check_aim(world: World, command: Aim) -> Refusal | None:
    stance = acting(world, command.unit)
    return stance.prevented_from("aim") or check_actions(stance)


def aim(play: Play, command: Aim) -> None:
    adopt(play.world, stance_of(play.world, command.unit).after_actions().having(aimed=True, over=True))
    play.emit(Aimed(command.unit))


def evading(stance: Stance) -> Stance:
    return stance.having(actions=1, evading=True, planned_tempo=stance.tempo * stance.activation.locked)


def check_evading(stance: Stance) -> Refusal | None:
    so_far = stance.activation
    if refusal := stance.prevented_from("evade"):
        return refusal
    if so_far.evading:
        return refusals.IsEvading()
    if so_far.actions or len(so_far.modes) > 1 or so_far.spent > evading(stance).allowance:
        return refusals.CannotEvade()
    return check_actions(stance)


def check_evade(world: World, command: Evade) -> Refusal | None:
    return check_evading(acting(world, command.unit))


def evade(play: Play, command: Evade) -> None:
    adopt(play.world, evading(stance_of(play.world, command.unit)))
    play.emit(Evaded(command.unit))
