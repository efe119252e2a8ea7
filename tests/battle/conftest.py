import pytest

from tests.sandbox import DOWNS, SEA, VOID


@pytest.fixture
def space(board):
    """Room for ships, on each grid."""
    return board(*VOID, environment="space")


@pytest.fixture
def sea(board):
    return board(*SEA)


@pytest.fixture
def downs(board):
    return board(*DOWNS)
