import stat
from pathlib import Path

import pytest

from aftermeet_agents.domain.errors import BadInput, Refused
from tests.office import ME


def current(office):
    return office.app.configuration.current()


def test_the_environment_wins_over_dotenv_which_wins_over_the_page(office):
    office.set(model="from-page")
    assert current(office).model == "from-page"
    Path(".env").write_bytes("AFTERMEET_MODEL=from-file\r\n".encode("utf-16"))
    assert current(office).model == "from-file"
    office.environment["AFTERMEET_MODEL"] = "from-environment"
    assert current(office).model == "from-environment"
    with pytest.raises(Refused, match="set in the environment"):
        office.set(model="again")


def test_test_mode_on_from_any_source_wins(office):
    office.environment["AFTERMEET_TEST_MODE"] = "false"
    assert not current(office).test_mode
    office.set(test_mode="true")
    assert current(office).test_mode
    office.set(test_mode="false")
    assert not current(office).test_mode
    Path(".env").write_text("AFTERMEET_TEST_MODE=on")
    assert current(office).test_mode
    assert office.app.configuration.sources().locked_by("AFTERMEET_TEST_MODE") == "the .env file"


def test_defaults_are_never_stored(office):
    office.set(mock_failure="todo")
    office.set(mock_failure="none", provider="mock")
    assert office.app.configuration.sources().layers[-1][1] == {}


@pytest.mark.parametrize(
    ("name", "value"),
    [("TEST_MODE", "perhaps"), ("TIMEZONE", "../etc"), ("PROVIDER", "pigeon"), ("SANDBOX_ADDRESS", "me")],
)
def test_a_bad_value_names_its_setting_and_source(office, name, value):
    office.environment[f"AFTERMEET_{name}"] = value
    with pytest.raises(BadInput, match=f"AFTERMEET_{name} in the environment"):
        current(office)


def test_a_bad_value_is_not_stored(office):
    with pytest.raises(BadInput, match="not an email address"):
        office.set(sandbox_address="me", model="kept out too")
    assert current(office).model is None


def test_a_key_chooses_gemini_and_stays_out_of_the_database(office):
    office.app.configuration.change(ME, {"GEMINI_API_KEY": "very-secret"})
    assert current(office).engine == "gemini"
    assert stat.S_IMODE((office.app.home / "keys.json").stat().st_mode) == 0o600
    assert not any(b"very-secret" in file.read_bytes() for file in office.app.home.glob("aftermeet.db*"))
