"""Reads `--sides`: who plays each side of a scenario."""

from hullwalker.ai.opponents import HUMAN, OPPONENTS
from hullwalker.errors import UserError
from hullwalker.scenario.scenario import Scenario


def players_in(text: str, *, allow_human: bool) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    known = [HUMAN, *OPPONENTS] if allow_human else list(OPPONENTS)
    for name in names:
        if name not in known:
            fault = "a human cannot play here" if name == HUMAN else f"no player {name!r}"
            raise UserError(f"--sides: {fault}; choose from {', '.join(known)}")
    return names


def parse_sides(text: str | None, scenario: Scenario, *, allow_human: bool) -> dict[int, str]:
    """Each side's player. With no text, veterans; and a human first, if there may be one."""
    sides = scenario.sides
    if text is None:
        return {side: HUMAN if allow_human and side == sides[0] else "veteran" for side in sides}
    names = players_in(text, allow_human=allow_human)
    if len(names) != len(sides):
        raise UserError(
            f'--sides: "{scenario.title}" has {len(sides)} sides, so it needs {len(sides)} names'
            f" with commas between, not {len(names)}"
        )
    return dict(zip(sides, names, strict=True))
