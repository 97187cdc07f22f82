"""Google's authorisation server: a consent page that redirects at once, the token endpoint and revocation."""

import base64
import hashlib
import json
import secrets
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from tests.standins.service import Reply, ServiceStandIn

CLIENT_ID = "4711-standin.apps.googleusercontent.com"
CLIENT_SECRET = "secret-of-the-stand-in"
EMAIL_SCOPE = "https://www.googleapis.com/auth/userinfo.email"


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _refusal(error, status=400):
    return Reply(status, {"error": error, "error_description": "Bad Request"})


class OAuthStandIn(ServiceStandIn):
    def __init__(self):
        super().__init__()
        self.account = "mina@example.com"
        self.refusal = None
        """An error such as "access_denied", with which the consent page then redirects."""
        self.unticked = set()
        """Scopes that the operator leaves out on the consent page, in full or by their last part."""
        self.lifetime = 3599
        self.rotates = False
        """Whether a refresh replaces the refresh token."""
        self.grants = {}
        """The scopes of each refresh token that is still good."""
        self.issued = []
        """Every code and token that was handed out."""
        self._registered = None
        self._codes = {}
        self._consented = set()

    def client_file(self, kind="installed", redirect_uris=("http://localhost",)):
        """The bytes of a matching client file. A "web" client may return only to exactly its `redirect_uris`."""
        self._registered = tuple(redirect_uris) if kind == "web" else None
        client = {
            "client_id": CLIENT_ID,
            "project_id": "stand-in",
            "auth_uri": f"{self.url}/o/oauth2/auth",
            "token_uri": f"{self.url}/token",
            "client_secret": CLIENT_SECRET,
            "redirect_uris": list(redirect_uris),
        }
        return json.dumps({kind: client}).encode()

    def write_client(self, folder, kind="installed", redirect_uris=("http://localhost",)):
        """Writes credentials.json into `folder`, and gives its path."""
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "credentials.json"
        path.write_bytes(self.client_file(kind, redirect_uris))
        return path

    def consent(self, address):
        """Plays the browser up to the redirect, and gives the redirect's query."""
        assert address.startswith(f"{self.url}/")
        reply = httpx.get(address, trust_env=False)
        assert reply.status_code == 302, reply.text
        return dict(parse_qsl(urlsplit(reply.headers["Location"]).query))

    def error(self, status):
        return _refusal("internal_failure", status)

    def write_of(self, request):
        return None

    def handle(self, request):
        form = dict(parse_qsl(request.data.decode()))
        match request.method, request.path:
            case "GET", "/o/oauth2/auth":
                return self._consent_page({name: values[0] for name, values in request.query.items()})
            case "POST", "/token":
                return self._token(form)
            case "POST", "/revoke":
                return _refusal("invalid_token") if self.grants.pop(form.get("token"), None) is None else Reply(200, {})
        return Reply(404)

    def _consent_page(self, asked):
        if asked.get("client_id") != CLIENT_ID:
            return _refusal("invalid_client", 401)
        if not self._may_return_to(asked["redirect_uri"]):
            return _refusal("redirect_uri_mismatch")
        if (asked["response_type"], asked.get("code_challenge_method")) != ("code", "S256"):
            self.violations.append("The sign-in is not a code flow with S256 PKCE.")
        if self.refusal:
            answer = {"error": self.refusal}
        else:
            scopes = [scope for scope in asked["scope"].split() if not {scope, scope.split("/")[-1]} & self.unticked]
            prompted = "consent" in asked.get("prompt", "").split() or self.account not in self._consented
            self._consented.add(self.account)
            answer = {"code": self._new("4/code"), "scope": " ".join(scopes)}
            self._codes[answer["code"]] = asked, scopes, prompted and asked.get("access_type") == "offline"
        query = urlencode({"state": asked["state"], **answer})
        return Reply(302, None, {"Location": f"{asked['redirect_uri']}?{query}"})

    def _may_return_to(self, address):
        if self._registered is not None:
            return address in self._registered
        return urlsplit(address).hostname in {"localhost", "127.0.0.1", "::1"}

    def _token(self, form):
        if (form.get("client_id"), form.get("client_secret")) != (CLIENT_ID, CLIENT_SECRET):
            return _refusal("invalid_client", 401)
        if self.signed_out:
            return _refusal("invalid_grant")
        return {"authorization_code": self._exchange, "refresh_token": self._refresh}[form["grant_type"]](form)

    def _exchange(self, form):
        if form.get("code") not in self._codes:
            return _refusal("invalid_grant")
        asked, scopes, offline = self._codes.pop(form["code"])
        verifier = form.get("code_verifier", "")
        proven = _encoded(hashlib.sha256(verifier.encode()).digest()) == asked["code_challenge"]
        if not (proven and 43 <= len(verifier) <= 128):
            return _refusal("invalid_grant")
        if form.get("redirect_uri") != asked["redirect_uri"]:
            return _refusal("redirect_uri_mismatch")
        claims = {"aud": CLIENT_ID, "sub": "1081"} | ({"email": self.account} if EMAIL_SCOPE in scopes else {})
        id_token = ".".join(_encoded(json.dumps(part).encode()) for part in ({"alg": "RS256"}, claims, "unsigned"))
        return Reply(200, self._grant(scopes, offline) | ({"id_token": id_token} if "openid" in scopes else {}))

    def _refresh(self, form):
        if form.get("refresh_token") not in self.grants:
            return _refusal("invalid_grant")
        look_up = self.grants.pop if self.rotates else self.grants.get
        return Reply(200, self._grant(look_up(form["refresh_token"]), self.rotates))

    def _grant(self, scopes, with_refresh_token):
        grant = {"access_token": self._new("ya29"), "expires_in": self.lifetime, "token_type": "Bearer"}
        if with_refresh_token:
            grant["refresh_token"] = self._new("1//refresh")
            self.grants[grant["refresh_token"]] = scopes
        return grant | {"scope": " ".join(scopes)}

    def _new(self, kind):
        self.issued.append(f"{kind}.{secrets.token_urlsafe(12)}")
        return self.issued[-1]
