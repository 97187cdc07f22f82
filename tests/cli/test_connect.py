import threading

import httpx
import pytest

from aftermeet.cli.main import main
from tests.standins.oauth import OAuthStandIn


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(list(arguments))
    return ended.value.code or 0


@pytest.mark.parametrize(("refusal", "status"), [(None, 0), ("access_denied", 2)])
def test_connect_takes_the_redirect_on_a_loopback_port(tmp_path, monkeypatch, capsys, refusal, status):
    def browse(address):
        options = {"follow_redirects": True, "trust_env": False, "timeout": 60}
        threading.Thread(target=httpx.get, args=(address,), kwargs=options).start()

    monkeypatch.setattr("webbrowser.open", browse)
    with OAuthStandIn() as google:
        google.write_client(tmp_path / "home")
        google.refusal = refusal
        assert run("connect", "google") == status
    printed = "".join(capsys.readouterr())
    assert (
        (f"Connected as {google.account}" in printed) == (tmp_path / "home/google-token.json").exists() == (not status)
    )
    assert not any(secret in printed for secret in google.issued)


@pytest.mark.parametrize(
    ("provider", "cause"), [("google", "credentials.json"), ("microsoft", "client"), ("mock", "no sign-in")]
)
def test_connect_says_what_is_missing(capsys, provider, cause):
    assert run("connect", provider, "--no-browser") == 2
    assert cause in capsys.readouterr().err.lower()


def test_doctor_fails_until_a_real_provider_is_set_up(monkeypatch, capsys):
    assert run("doctor") == 0
    monkeypatch.setenv("AFTERMEET_PROVIDER", "google")
    assert run("doctor") == 1
    assert "FAIL  Test mode" in capsys.readouterr().out
