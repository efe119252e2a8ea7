"""Why a command is refused. `str()` gives the words that a player sees."""

from typing import ClassVar, TypeVar

from msgspec import Struct, structs

T = TypeVar("T")


class Refusal(Struct, frozen=True):
    words: ClassVar[str]

    def __str__(self) -> str:
        return self.words.format(**structs.asdict(self))


class RefusedError(Exception):
    """A command was sent that `check` refuses."""


def granted(result: T | Refusal) -> T:
    """What a builder gave for a command that has already been checked."""
    if isinstance(result, Refusal):
        raise RefusedError(result)
    return result


# Turns


class BattleIsOver(Refusal, frozen=True):
    words = "The battle is over"


class NotOnTheBoard(Refusal, frozen=True):
    words = "That unit is not on the board"


class NotItsTurn(Refusal, frozen=True):
    words = "It is another side's turn"


class AlreadyActivated(Refusal, frozen=True):
    words = "It has already gone this round"


class AnotherIsActive(Refusal, frozen=True):
    words = "Another unit is in mid-activation"


class NoPass(Refusal, frozen=True):
    words = "Only the winner of the initiative may pass, once a round, while others wait"


class SideIsOut(Refusal, frozen=True):
    words = "That side is not in the battle"


# Actions


class TempoIsLocked(Refusal, frozen=True):
    words = "Tempo is locked at {tempo}"
    tempo: int


class TooManyActions(Refusal, frozen=True):
    words = "No more actions: its limit is {most}"
    most: int


class TempoTooLow(Refusal, frozen=True):
    words = "Its tempo is already {actions}"
    actions: int


class IsEvading(Refusal, frozen=True):
    words = "It is evading, which allows no action and no Convert"


class CannotEvade(Refusal, frozen=True):
    words = "Evade must be its only action, with at most half its move and no Convert"


class Prevented(Refusal, frozen=True):
    words = "Not possible: {effect}"
    effect: str


class NoMoreBoosts(Refusal, frozen=True):
    words = "It can boost only {most} times"
    most: int


class CannotMove(Refusal, frozen=True):
    words = "It can move no further"


class NoSurge(Refusal, frozen=True):
    words = "The pilot has no surge left"


class AlreadyLoaded(Refusal, frozen=True):
    words = "It is already loaded"


# Moving and converting


class NoSuchPath(Refusal, frozen=True):
    words = "It cannot move that way"


class CannotStopThere(Refusal, frozen=True):
    words = "It cannot stop there"


class NoSuchMode(Refusal, frozen=True):
    words = "It has no {mode} mode"
    mode: str


class AlreadyInMode(Refusal, frozen=True):
    words = "It is already in {mode} mode"
    mode: str


class NeedsPart(Refusal, frozen=True):
    words = "It has lost its {part}"
    part: str


class NoRoomFor(Refusal, frozen=True):
    words = "This cell does not suit {mode} mode"
    mode: str


# Attacking


class NoSuchWeapon(Refusal, frozen=True):
    words = "It has no such weapon"


class NotAnEnemy(Refusal, frozen=True):
    words = "That is not an enemy"


class NeedsHands(Refusal, frozen=True):
    words = "This weapon needs hands"


class WrongMode(Refusal, frozen=True):
    words = "This weapon does not work in {mode} mode"
    mode: str


class NeedsReload(Refusal, frozen=True):
    words = "This weapon needs a Reload"


class OutOfAmmo(Refusal, frozen=True):
    words = "Not enough ammunition"


class RateExceeded(Refusal, frozen=True):
    words = "This weapon's rate is {rate} an activation"
    rate: int


class OutOfRange(Refusal, frozen=True):
    words = "Out of range: {distance} cells, and it reaches {longest}"
    distance: int
    longest: int


class OutOfArc(Refusal, frozen=True):
    words = "It fires only to the front"


class OutOfSight(Refusal, frozen=True):
    words = "No line of sight"


class TooSmallToTarget(Refusal, frozen=True):
    words = "Too small for this weapon to target"


class PoolTooSmall(Refusal, frozen=True):
    words = "Under 1D to attack"


class CannotCall(Refusal, frozen=True):
    words = "A called shot needs a part besides the core, on a target no smaller than the weapon"


class TooClose(Refusal, frozen=True):
    words = "Too close: its least range is {least}"
    least: int


class OutOfBearing(Refusal, frozen=True):
    words = "This mount does not bear"


class VolleyIsAlone(Refusal, frozen=True):
    words = "A volley is an order of its own"


class AimsAtACell(Refusal, frozen=True):
    words = "This weapon aims at a cell"


class AimsAtAUnit(Refusal, frozen=True):
    words = "This weapon aims at a unit"


class CapacitorLow(Refusal, frozen=True):
    words = "The capacitor is too low"


# Ships


class MountIsDead(Refusal, frozen=True):
    words = "That mount is lost or dead"


class NoWorking(Refusal, frozen=True):
    words = "It has no working {mount}"
    mount: str


class HullInTheWay(Refusal, frozen=True):
    words = "Another part of the hull is in the way"


class OnlyFromTheHull(Refusal, frozen=True):
    words = "A mount can be picked out only from its own or an adjoining section"


class OnlyItsOwnSection(Refusal, frozen=True):
    words = "From here it can hit only the section beneath it"


class SectionsApart(Refusal, frozen=True):
    words = "Walkers reach only their own and adjoining sections"


class TooCloseToItsHull(Refusal, frozen=True):
    words = "A ship cannot fire at what skims or walks its own hull"


class DomeInTheWay(Refusal, frozen=True):
    words = "Nothing crosses the dome"


class DeflectorInTheWay(Refusal, frozen=True):
    words = "That section's deflector is still up"


class StillOverTheHull(Refusal, frozen=True):
    words = "It must fly clear of the hull first"


class MustLand(Refusal, frozen=True):
    words = "Over a hull it must Land instead"


class NotAFlyer(Refusal, frozen=True):
    words = "Only a flyer can do that"


class NoLegs(Refusal, frozen=True):
    words = "It has no mode with legs"


class NotBesideAHull(Refusal, frozen=True):
    words = "It must be beside that cell of the hull"


class NotOnTheCore(Refusal, frozen=True):
    words = "Nobody can land on the core section"


class DeckIsFull(Refusal, frozen=True):
    words = "There is no room there"


class NotOnAnEnemyHull(Refusal, frozen=True):
    words = "It must be standing on an enemy hull"


class NoCharge(Refusal, frozen=True):
    words = "It carries no charge"


class NoChargeNearby(Refusal, frozen=True):
    words = "There is no enemy charge in or beside its cell"


class CannotBoard(Refusal, frozen=True):
    words = "Only troopers board, and giants a ship built for giants"


class IsInside(Refusal, frozen=True):
    words = "Inside a ship, it can only try a mission"


class NotInside(Refusal, frozen=True):
    words = "It must board first"


class NoCaptives(Refusal, frozen=True):
    words = "Nobody is held on this ship"


class NotInAHangar(Refusal, frozen=True):
    words = "That unit is not in a working hangar"


class HangarIsBusy(Refusal, frozen=True):
    words = "A hangar moves {most} units an activation"
    most: int


class NotByAHangar(Refusal, frozen=True):
    words = "It must be a friend on or beside a working hangar's section"


class AlreadySo(Refusal, frozen=True):
    words = "That is already so"


class CannonNotReady(Refusal, frozen=True):
    words = "The main cannon must be deployed, from an earlier activation"


class Recharging(Refusal, frozen=True):
    words = "The main cannon is recharging: {rounds} to go"
    rounds: int


class NeedsWholeActivation(Refusal, frozen=True):
    words = "Converting takes two whole activations: it has already moved or fired"


class DoesNotFit(Refusal, frozen=True):
    words = "The hull would not fit"


class CannotPunch(Refusal, frozen=True):
    words = "Once an activation, in siege mode, port or starboard can punch a ship beside it"
