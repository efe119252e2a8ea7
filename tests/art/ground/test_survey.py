from hullwalker.art.ground.props import prop_at
from hullwalker.art.ground.survey import Survey, lookalike

EAST, SOUTH_EAST, SOUTH, WEST, NORTH_WEST = 0, 1, 2, 4, 5


def test_a_road_goes_round_a_corner_without_cutting_it(sketch, content):
    survey = Survey(sketch("....", ".==.", "..=.", "...."), content)
    assert survey.road_exits((1, 1)) == (EAST,)
    assert survey.road_exits((2, 1)) == (SOUTH, WEST)


def test_roads_that_touch_only_at_a_corner_join(sketch, content):
    survey = Survey(sketch("=..", ".=.", "..="), content)
    assert survey.road_exits((1, 1)) == (SOUTH_EAST, NORTH_WEST)


def test_a_road_runs_off_the_board(sketch, content):
    survey = Survey(sketch("...", "==.", "..."), content)
    assert survey.road_exits((0, 1)) == (EAST, WEST)
    assert survey.road_exits((1, 1)) == (WEST,)


def test_a_road_across_a_river_is_a_bridge(sketch, content):
    survey = Survey(sketch("..~~..", "======", "..~~.."), content)
    assert [survey.water((col, 1)) for col in range(6)] == [None, None, "water", "water", None, None]


def test_a_road_along_a_shore_is_not_a_bridge(sketch, content):
    survey = Survey(sketch("~~~", "===", "..."), content)
    assert survey.water((1, 1)) is None


def test_props_suit_the_ground_around_them(sketch, content):
    survey = Survey(sketch("sss...", "sfs.f.", "sss..."), content)
    assert [prop_at(survey, cell).kind for cell in ((1, 1), (4, 1))] == ["palms", "woods"]


def test_a_players_own_terrain_looks_like_one_that_plays_like_it(content):
    for name in ("wall", "forest", "rough", "open"):
        assert lookalike("unheard-of", content.terrain[name]) == name


def test_in_space_a_wall_is_an_asteroid_unless_it_is_part_of_a_station(sketch, content):
    survey = Survey(sketch("W: .W", "   B."), content, in_space=True)
    kinds = [prop_at(survey, cell).kind for cell in ((0, 0), (1, 0), (4, 0), (3, 1))]
    assert kinds == ["asteroids", "debris", "bulkhead", "modules"]
    assert [survey.is_deck((col, 0)) for col in range(6)] == [False, False, False, True, True, False]
