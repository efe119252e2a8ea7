import sys

import pygame
import pytest

from tools import rig_sheet


def test_a_sheet_has_a_row_for_each_view_of_each_mode(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["rig_sheet", str(tmp_path / "dart.png"), "dart", "--width", "50"])
    rig_sheet.main()
    assert pygame.image.load(tmp_path / "dart.png").height // 60 == 2 + 1 + 2


def test_an_unknown_rig_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["rig_sheet", str(tmp_path / "sheet.png"), "nonesuch"])
    with pytest.raises(SystemExit, match=r"nonesuch\.toml"):
        rig_sheet.main()
