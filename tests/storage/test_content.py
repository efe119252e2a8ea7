import shutil
from pathlib import Path

import pytest

from hullwalker.content.terms import SCALES
from hullwalker.errors import UserError
from hullwalker.storage.content import load_content
from hullwalker.storage.places import shipped


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "units").mkdir()
    for pattern in ("*.toml", "units/*.toml"):
        for path in shipped("assets").glob(pattern):
            shutil.copy(path, tmp_path / path.relative_to(shipped("assets")))
    return tmp_path


def test_every_row_of_a_hit_table_is_in_hundredths(content):
    assert {sum(row.values()) for table in content.hit_tables.values() for row in table.values()} == {100}


def test_every_pair_of_scales_has_its_four_caps(content):
    caps = content.rules.caps
    for table in (caps.hit, caps.dodge, caps.damage, caps.resist):
        assert {weapon: tuple(row) for weapon, row in table.items()} == dict.fromkeys(SCALES, SCALES)


def test_the_rules_name_only_conditions_and_gaits_that_exist(content):
    rules = content.rules
    causes = (*rules.grades, *rules.criticals, *rules.control.mishaps)
    assert {name for cause in causes for name in cause.conditions} <= rules.conditions.keys()
    losses = [effect for loss in rules.part_losses.values() for effect in (loss.one, loss.both) if effect]
    gaits = {gait for effect in losses for gait in (*effect.halves, *effect.stops)}
    for terrain in content.terrain.values():
        gaits |= {*terrain.costs, *(terrain.hazard.gaits if terrain.hazard else ())}
    assert gaits <= rules.gaits.keys()


def test_a_new_file_is_a_new_unit_even_with_a_byte_order_mark(folder, content):
    text = (folder / "units/dart.toml").read_text(encoding="utf-8")
    (folder / "units/arrow.toml").write_text(text, encoding="utf-8-sig")
    assert load_content(folder).units["arrow"] == content.units["dart"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("weapons.toml", "fire_control", "fire_contrl", r"weapons.toml, \[rail-carbine\]: .*fire_contrl"),
        ("pilots.toml", 'gunnery = "', 'gunnery = "x', r"pilots.toml, \[green\]: .*not a dice pool.*gunnery"),
        ("terrain.toml", "[open]", "[open", r"terrain.toml: .*line \d+"),
        ("units/dart.toml", '"lance"', '"lanse"', 'dart.toml: hardpoints: no weapon "lanse"'),
        ("units/dart.toml", "cost = ", "cost = -", "dart.toml: .*cost"),
        ("weapons.toml", '["scope"]', '["scop"]', 'bastion.toml: .*"cannon" has an unknown trait "scop"'),
        ("hit-tables.toml", "\nrear =", "\n# rear =", 'anvil.toml: .*hit table "jet" has nothing for "rear"'),
    ],
)
def test_a_mistake_gets_one_line_that_names_its_file(folder, file, old, new, message):
    path = folder / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(UserError, match=f"^{message}.*$"):
        load_content(folder)


def test_the_manuals_ship_loads_and_its_mistake_gets_the_manuals_message(folder):
    manual = (Path(__file__).parents[2] / "docs/ships.md").read_text(encoding="utf-8")
    sloop = manual.split("```toml")[1].split("```")[0]
    (folder / "units/sloop.toml").write_text(sloop, encoding="utf-8")
    assert load_content(folder).units["sloop"].ship.points == 8
    (folder / "units/sloop.toml").write_text(sloop.replace("  Pg ", " Pg  ", 1), encoding="utf-8")
    with pytest.raises(UserError) as mistake:
        load_content(folder)
    assert f"\n{mistake.value}\n" in manual


def test_a_missing_file_is_named(folder):
    (folder / "rules.toml").unlink()
    with pytest.raises(UserError, match=r"^rules.toml: "):
        load_content(folder)


def test_a_file_in_another_encoding_is_named(folder):
    (folder / "pilots.toml").write_text("[ace]", encoding="utf-16")
    with pytest.raises(UserError, match=r"pilots.toml: save it as UTF-8"):
        load_content(folder)
