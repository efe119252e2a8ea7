import sys

import pygame

from tools import ship_sheet


def test_a_ship_at_sea_is_shown_on_water(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["ship_sheet", str(tmp_path / "sheet.png"), "tidewall", "--width", "24"])
    ship_sheet.main()
    sheet = pygame.image.load(tmp_path / "sheet.png")
    water = pygame.mask.from_threshold(sheet, ship_sheet.SEA, (1, 1, 1)).count()
    assert 0.5 < water / (sheet.width * sheet.height) < 0.95
