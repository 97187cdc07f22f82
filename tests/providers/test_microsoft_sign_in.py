import logging
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import pytest

from aftermeet_agents.domain.delivery import Connection, SignInNeeded, TryLater
from aftermeet_agents.domain.errors import BadInput
from tests.standins.graph import GraphStandIn
from tests.standins.graph_desk import Desk, event, mail, todo
from tests.standins.graph_login import SCOPES

REDIRECT = "http://localhost:8501/oauth/microsoft"


@pytest.fixture
def desk(tmp_path):
    with GraphStandIn() as service:
        yield Desk(service, tmp_path)


def connect(desk):
    return desk.sign_in.finish(desk.service.consent(desk.sign_in.begin(REDIRECT)))


def test_sign_in_asks_for_four_permissions_and_keeps_a_private_file(desk, caplog):
    caplog.set_level(logging.DEBUG)
    address = desk.sign_in.begin(REDIRECT)
    assert address.startswith(f"{desk.service.url}/common/oauth2/v2.0/authorize?")
    asked = dict(parse_qsl(urlsplit(address).query))["scope"]
    assert set(asked.split()) == SCOPES | {"openid", "profile", "offline_access"}
    reply = desk.service.consent(address)
    assert desk.sign_in.finish(reply) == desk.sign_in.connection() == Connection(account="operator@contoso.example")
    assert (desk.home / "microsoft-token.json").stat().st_mode & 0o777 == 0o600
    desk.provider.check()
    assert not any(secret in caplog.text for secret in ("access-", "refresh-", reply["code"]))
    with pytest.raises(BadInput, match="already used"):
        desk.sign_in.finish(reply)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"error": "access_denied", "error_description": "AADSTS90094: ![](x)"}, r"AADSTS90094\)\. An administrator"),
        ({"code": "wrong"}, "invalid_grant"),
        ({}, "no reason given"),
    ],
)
def test_refused_sign_in_keeps_the_earlier_one(desk, reply, cause):
    before = connect(desk)
    state = desk.service.consent(desk.sign_in.begin(REDIRECT))["state"]
    with pytest.raises(BadInput, match=cause):
        desk.sign_in.finish({"state": state, **reply})
    assert desk.sign_in.connection() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"microsoft_client_id": None}, "CLIENT_ID"), ({"microsoft_tenant": "nowhere"}, "tenant “nowhere”")],
)
def test_wrong_setting_is_named(desk, change, cause):
    desk.settings = desk.settings.model_copy(update=change)
    with pytest.raises(BadInput, match=cause):
        desk.sign_in.begin(REDIRECT)


@pytest.mark.parametrize("prefix", ["", "https://graph.microsoft.com/"])
def test_partial_consent_survives_renewal_and_names_what_is_lacking(desk, prefix):
    login = desk.service.login
    login.consent, login.scope_prefix, login.lifetime = SCOPES - {"Tasks.ReadWrite"}, prefix, 1
    assert connect(desk).lacks == ("Tasks.ReadWrite was not granted. To-dos cannot be created.",)
    desk.deliver(event())
    assert login.renewals == 1
    with pytest.raises(SignInNeeded, match="To-dos cannot be created") as refusal:
        desk.deliver(todo())
    assert refusal.value.code == "missing_consent"
    assert [check.subject for check in desk.provider.check() if not check.ok] == ["Microsoft To Do"]


def test_consent_to_nothing_is_no_connection(desk):
    desk.service.login.consent = set()
    with pytest.raises(BadInput, match="no lasting access"):
        connect(desk)
    assert desk.sign_in.connection() is None


def test_threads_share_one_renewal_of_a_refused_token(desk):
    connect(desk)
    desk.service.login.access.clear()
    attempts = [desk.attempt(event()) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda attempt: desk.provider.deliver(attempt, desk.proceed), attempts))
    assert (desk.service.login.renewals, len(desk.service.arrived())) == (1, 8)


@pytest.mark.parametrize("fault", ["rate_limit", "error_before", "drop_after"])
@pytest.mark.parametrize("step", ["openid-configuration", "token"])
def test_trouble_at_the_sign_in_service_only_delays(desk, fault, step):
    connect(desk)
    desk.service.login.access.clear()
    desk.service.interfere = lambda request: fault if request.path.endswith(step) else None
    with pytest.raises(TryLater):
        desk.deliver(event())
    desk.service.interfere = lambda request: None
    desk.again()
    assert len(desk.service.arrived()) == 1


def test_expired_sign_in_asks_to_reconnect_and_then_works(desk):
    connect(desk)
    desk.service.signed_out = True
    with pytest.raises(SignInNeeded, match="Reconnect"):
        desk.deliver(mail())
    assert [check.ok for check in desk.provider.check()] == [False]
    desk.service.connect(desk.home)
    desk.again()
    assert len(desk.service.arrived()) == 1


def test_new_sign_in_replaces_the_account_and_disconnect_forgets_it(desk):
    connect(desk)
    desk.service.login.account = "Other@contoso.example"
    connect(desk)
    desk.service.requests.clear()
    assert desk.provider.account() == "other@contoso.example"
    desk.sign_in.disconnect()
    assert (desk.sign_in.connection(), desk.service.requests) == (None, [])
    assert not (desk.home / "microsoft-token.json").exists()


@pytest.mark.parametrize("content", [b"", b"{", b"[1]", b"\xff", b'{"Account": 1}'])
def test_damaged_token_file_asks_to_connect(desk, content):
    (desk.home / "microsoft-token.json").write_bytes(content)
    with pytest.raises(SignInNeeded, match="aftermeet connect microsoft"):
        desk.provider.account()


def test_check_creates_nothing(desk):
    connect(desk)
    assert [check.ok for check in desk.provider.check()] == [True] * 5
    assert {request.method for request in desk.service.requests if "/v1.0/" in request.path} == {"GET"}
