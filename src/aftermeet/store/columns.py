"""Column types and a clock that behave alike on SQLite and PostgreSQL."""

import re
from collections.abc import Callable

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

# PostgreSQL's text cannot hold NUL. It is stored behind a Unicode noncharacter, and comes back as it went in.
_ESCAPE = "\ufdd0"
_ESCAPED = re.compile(f"{_ESCAPE}([01])")

MOST_ROWS = 2**31 - 1
"""The largest limit or offset that both take."""

Whole = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
"""64 bits. SQLite numbers rows by itself only in a column that is declared INTEGER."""


class Name(sa.TypeDecorator[str]):
    """Takes any Python string, and sorts by code point whatever the server's locale."""

    impl: type[sa.String] | sa.String = sa.String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        if value is None:
            return None
        if not value.isascii():
            # Half a surrogate pair has no UTF-8 form.
            value = value.encode("utf-8", "replace").decode()
        if dialect.name == "postgresql":
            return value.replace(_ESCAPE, f"{_ESCAPE}1").replace("\0", f"{_ESCAPE}0")
        return value

    def result_processor(self, dialect: sa.Dialect, coltype: object) -> Callable[[str | None], str | None] | None:
        return _unescaped if dialect.name == "postgresql" else None


def _unescaped(value: str | None) -> str | None:
    if value and _ESCAPE in value:
        return _ESCAPED.sub(lambda found: "\0" if found[1] == "0" else _ESCAPE, value)
    return value


class Text(Name):
    impl = sa.Text
    cache_ok = True


@compiles(Name, "postgresql")
def _text_on_postgresql(*_: object, type_expression: object = None, **__: object) -> str:
    """Only a column gets the collation. On a parameter it is a syntax error in some places."""
    return 'TEXT COLLATE "C"' if isinstance(type_expression, sa.Column) else "TEXT"


class Now(FunctionElement[float]):
    """Seconds since 1970 by the database's clock, the one clock that all of a team's machines share."""

    type = sa.Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _now_on_sqlite(*_: object, **__: object) -> str:
    return "((julianday('now') - 2440587.5) * 86400.0)"


@compiles(Now, "postgresql")
def _now_on_postgresql(*_: object, **__: object) -> str:
    # now() is when the transaction began, which is before it waited for the write lock.
    return "date_part('epoch', statement_timestamp())"
