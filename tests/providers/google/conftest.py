import pytest

from aftermeet.providers.google import provider
from aftermeet.settings import Settings
from tests.standins.google import GoogleStandIn


@pytest.fixture
def google():
    with GoogleStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def workspace(google, tmp_path):
    return provider(Settings.model_validate(google.connect(tmp_path)), tmp_path)


@pytest.fixture
def consent(google, tmp_path):
    def reconnect(*scopes):
        google.scopes = GoogleStandIn(scopes).scopes
        google.connect(tmp_path)

    return reconnect
