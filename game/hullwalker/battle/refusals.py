"""Why a command is refused. `str()` gives the words that a player sees."""

from typing import ClassVar

from msgspec import Struct, structs


class Refusal(Struct, frozen=True):
    words: ClassVar[str]

    def __str__(self) -> str:
        return self.words.format(**structs.asdict(self))


class RefusedError(Exception):
    """A command was sent that `check` refuses."""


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
