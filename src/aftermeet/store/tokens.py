"""API tokens. Only a digest of each is kept, so the database cannot give one away."""

import datetime as dt
import hashlib
import secrets

import sqlalchemy as sa

from aftermeet.store import audit
from aftermeet.store.database import Database
from aftermeet.store.prepared import Prepared
from aftermeet.store.tables import tokens
from aftermeet_agents.domain.actors import Role
from aftermeet_agents.domain.base import Value
from aftermeet_agents.domain.errors import NotFound

_BY_DIGEST = Prepared(sa.select(tokens.c.body).where(tokens.c.digest == sa.bindparam("digest")))


class Token(Value):
    id: str
    holder: str
    roles: tuple[Role, ...]
    created_at: dt.datetime
    expires_at: dt.datetime | None = None
    revoked: bool = False

    def is_live(self, now: dt.datetime) -> bool:
        return not self.revoked and (self.expires_at is None or now < self.expires_at)


class TokenStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, token: Token, actor: str) -> str:
        """Gives the secret, which cannot be had again."""
        secret = f"am_{token.id}_{secrets.token_urlsafe(32)}"
        with self._database.write() as connection:
            connection.execute(
                tokens.insert().values(id=token.id, digest=_digest(secret), body=token.model_dump_json())
            )
            audit.append(connection, actor, "made a token", f"{token.id} for {token.holder}: {', '.join(token.roles)}")
        return secret

    def find(self, secret: str) -> Token | None:
        found = self._database.rows(_BY_DIGEST, digest=_digest(secret))
        return Token.model_validate_json(found[0].body) if found else None

    def all(self) -> list[Token]:
        with self._database.read() as connection:
            found = map(Token.model_validate_json, connection.scalars(sa.select(tokens.c.body)))
            return sorted(found, key=lambda token: token.created_at)

    def revoke(self, token_id: str, actor: str) -> Token:
        with self._database.write() as connection:
            body = connection.scalar(sa.select(tokens.c.body).where(tokens.c.id == token_id))
            if body is None:
                raise NotFound("No token has that id. `aftermeet tokens list` shows the ids.")
            token = Token.model_validate_json(body).but(revoked=True)
            connection.execute(tokens.update().where(tokens.c.id == token_id).values(body=token.model_dump_json()))
            audit.append(connection, actor, "revoked a token", f"{token.id} of {token.holder}")
        return token


def _digest(secret: str) -> str:
    """A token holds 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()
