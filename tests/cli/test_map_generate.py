import pytest

from hullwalker.cli.main import main
from hullwalker.tiled.reader import read_map


def generate(*arguments):
    return main(["map", "generate", *map(str, arguments)])


def test_it_follows_its_options(tmp_path, content):
    out = tmp_path / "new" / "belt.tmx"
    assert generate("--seed", 3, "--biome", "Asteroid Field", "--square", "--size", "16x11", out) == 0
    scenario = read_map(out, content).scenario
    assert (scenario.environment, scenario.board.layout.grid.kind) == ("space", "square")
    assert len(scenario.board.sites) == 16 * 11


def test_it_prints_the_options_that_make_the_same_map_again(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda _: 4321)
    generate(tmp_path / "first.tmx")
    options = capsys.readouterr().out.rpartition(" with ")[2].split()
    assert options[:2] == ["--seed", "4321"]
    generate(*options, tmp_path / "second.tmx")
    assert (tmp_path / "first.tmx").read_bytes() == (tmp_path / "second.tmx").read_bytes()


@pytest.mark.parametrize(
    ("options", "out", "complaint"),
    [
        ((), "mine.tmx", "already exists"),
        ((), "mine.tmx/under.tmx", "cannot write"),
        ((), "map.png", "must end in .tmx"),
        (("--biome", "jungle"), "map.tmx", "use one of: farmland"),
        (("--size", "13x20"), "map.tmx", "the least is 14x10"),
        (("--size", "257x20"), "map.tmx", "the limit is 256x256"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(tmp_path, capsys, options, out, complaint):
    (mine := tmp_path / "mine.tmx").write_text("a week's work")
    assert generate("--seed", 1, *options, tmp_path / out) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "a week's work"
