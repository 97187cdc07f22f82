"""Microsoft's sign-in service, as far as a public client with PKCE uses it."""

import base64
import hashlib
import json
import secrets
import time
from urllib.parse import parse_qs, urlencode

from tests.standins.service import Reply

LOGIN = "https://login.microsoftonline.com"
CLIENT_ID = "11111111-2222-4333-8444-555555555555"
TENANT_ID = "aaaaaaaa-bbbb-4ccc-8ddd-eeeeeeeeeeee"
SCOPES = frozenset({"Calendars.ReadWrite", "Tasks.ReadWrite", "Mail.ReadWrite", "Mail.Send"})
IDENTITY = frozenset({"openid", "profile", "offline_access", "email"})


def _encoded(data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _refused(error, number):
    return Reply(400, {"error": error, "error_description": f"AADSTS{number}: Refused.", "error_codes": [number]})


class Login:
    def __init__(self):
        self.account = "operator@contoso.example"
        self.consent = SCOPES
        """What the person agrees to at the next sign-in."""
        self.lifetime = 3600
        self.scope_prefix = ""
        self.access = {}
        """The permissions of each access token that is still good."""
        self.renewals = 0
        self._codes = {}
        self._refresh = {}

    def handle(self, request, signed_out):
        _, tenant, rest = request.path.split("/", 2)
        if tenant not in ("common", "organizations", "consumers", TENANT_ID):
            return _refused("invalid_tenant", 90002)
        if rest == "v2.0/.well-known/openid-configuration":
            base = f"{LOGIN}/{tenant}"
            endpoints = {f"{name}_endpoint": f"{base}/oauth2/v2.0/{path}" for name, path in _ENDPOINTS}
            return Reply(200, {"issuer": f"{LOGIN}/{{tenantid}}/v2.0", **endpoints})
        if rest == "oauth2/v2.0/authorize":
            query = {name: values[0] for name, values in request.query.items()}
            return Reply(302, None, {"Location": f"{query['redirect_uri']}?{urlencode(self.authorize(query))}"})
        assert (request.method, rest) == ("POST", "oauth2/v2.0/token")
        form = {name: values[0] for name, values in parse_qs(request.data.decode()).items()}
        assert "client_secret" not in form
        if form["client_id"] != CLIENT_ID:
            return _refused("unauthorized_client", 700016)
        return self._redeem(form) if form["grant_type"] == "authorization_code" else self._renew(form, signed_out)

    def authorize(self, query):
        """The person consents. Gives the redirect's query."""
        assert (query["response_type"], query["code_challenge_method"]) == ("code", "S256")
        code = secrets.token_hex(12)
        self._codes[code] = query
        return {"code": code, "state": query["state"]}

    def _redeem(self, form):
        asked = self._codes.pop(form["code"], None)
        if not asked or asked["redirect_uri"] != form["redirect_uri"]:
            return _refused("invalid_grant", 70000)
        if asked["code_challenge"] != _encoded(hashlib.sha256(form["code_verifier"].encode()).digest()):
            return _refused("invalid_grant", 501481)
        return self._issue(set(asked["scope"].split()) & set(self.consent), asked["nonce"])

    def _renew(self, form, signed_out):
        granted = self._refresh.get(form["refresh_token"])
        if signed_out or granted is None:
            return _refused("invalid_grant", 700082)
        if {scope.removeprefix(self.scope_prefix) for scope in form["scope"].split()} - IDENTITY - granted:
            return _refused("invalid_grant", 65001)
        self.renewals += 1
        return self._issue(granted, None)

    def _issue(self, granted, nonce):
        access, refresh, now = f"access-{secrets.token_hex(12)}", f"refresh-{secrets.token_hex(12)}", int(time.time())
        self.access[access] = self._refresh[refresh] = granted
        person = hashlib.sha256(self.account.encode()).hexdigest()[:32]
        claims = {"iss": f"{LOGIN}/{TENANT_ID}/v2.0", "aud": CLIENT_ID, "iat": now, "exp": now + 3600, "nonce": nonce}
        claims |= {"sub": person, "oid": person, "tid": TENANT_ID, "preferred_username": self.account}
        tokens = {
            "token_type": "Bearer",
            "scope": " ".join(
                [*(self.scope_prefix + scope for scope in sorted(granted)), "openid", "profile", "email"]
            ),
            "expires_in": self.lifetime,
            "access_token": access,
            "refresh_token": refresh,
            "id_token": f"{_encoded({'alg': 'none'})}.{_encoded(claims)}.",
            "client_info": _encoded({"uid": person, "utid": TENANT_ID}),
        }
        return Reply(200, tokens)


_ENDPOINTS = (("authorization", "authorize"), ("token", "token"))
