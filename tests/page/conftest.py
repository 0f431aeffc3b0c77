import pytest

from tests.page.visitor import Visitor


@pytest.fixture
def visitor():
    return Visitor()
