"""`hullwalker odds`: the exact odds of one attack."""

import json
from argparse import Namespace

from hullwalker.battle.contests import NO_DICE, capped_contest
from hullwalker.battle.forecast import odds_of
from hullwalker.content.terms import SCALES, Scale
from hullwalker.dice.pool import Pool
from hullwalker.errors import UserError
from hullwalker.storage.content import shipped_content

_HIGHEST_DIFFICULTY = 1000


def run(options: Namespace) -> int:
    if not 0 <= options.difficulty <= _HIGHEST_DIFFICULTY:
        raise UserError(f"--difficulty must be from 0 to {_HIGHEST_DIFFICULTY}")
    rules = shipped_content().rules
    contest = capped_contest(
        rules.caps,
        _scale("--weapon", options.weapon),
        _scale("--target", options.target),
        attack=_pool("--attack", options.attack),
        dodge=_pool("--dodge", options.dodge),
        difficulty=options.difficulty,
        damage=_pool("--damage", options.damage),
        body=_pool("--body", options.body),
        evading=options.evading,
        cover=_pool("--cover", options.cover),
        cover_strength=_pool("--cover-strength", options.cover_strength),
    )
    odds = odds_of(contest, rules.grades)
    grades = dict(zip(["none", *(grade.name for grade in rules.grades)], odds.grades, strict=True))
    if options.json:
        print(json.dumps({"hit": odds.hit, "grades": grades}))
    else:
        print(f"{'hit':<14}{odds.hit:7.1%}")
        for name, chance in grades.items():
            print(f"  {name:<12}{chance:7.1%}  {'#' * round(chance * 40)}".rstrip())
    return 0


def _pool(option: str, text: str | None) -> Pool:
    try:
        return NO_DICE if text is None else Pool.parse(_one_line(text))
    except ValueError as error:
        raise UserError(f"{option}: {error}") from None


def _scale(option: str, text: str) -> Scale:
    for scale in SCALES:
        if scale == text.strip().lower():
            return scale
    raise UserError(f'{option}: no scale "{_one_line(text)}"; choose {", ".join(SCALES)}')


def _one_line(text: str) -> str:
    return " ".join(text.split())
