import pytest

from tests.delivery.rig import rigged


@pytest.fixture
def rig(provider, tmp_path):
    """For a test that is parametrised over `provider`."""
    with rigged(provider, tmp_path / "home") as opened:
        yield opened
