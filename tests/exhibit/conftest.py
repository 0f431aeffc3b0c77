import pytest

from tests.exhibit.visitor import Visitor


@pytest.fixture
def visitor():
    return Visitor()
