import pytest

from tests.support.levels import PUZZLES, campaign


@pytest.fixture(params=PUZZLES)
def levels(request):
    """The data of a puzzle's first three levels."""
    return [level.data for level in campaign(request.param)[:3]]
