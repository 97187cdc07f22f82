"""Statements that run at every request. SQLAlchemy compiles each once, and the driver then runs it directly."""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.compiler import SQLCompiler

Statement = sa.Select[*tuple[Any, ...]] | sa.Insert | sa.Update
Values = Mapping[str, object]


class Prepared:
    """Behaves as `Connection.execute` does, without the bookkeeping that takes several times as long as a short query.

    Make it once. A list cannot be one of its values, though the statement can hold a fixed one.
    """

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def rows(self, connection: sa.Connection, values: Values) -> list[Any]:
        """Named tuples, or none from a statement that returns nothing."""
        key = (connection.dialect.name, *values)
        if key not in self._compiled:
            self._compiled[key] = _Compiled(self.statement, connection.dialect, list(values))
        return self._compiled[key].run(connection, values)

    def run(self, connection: sa.Connection, values: Values) -> None:
        self.rows(connection, values)

    def scalars(self, connection: sa.Connection, values: Values) -> list[Any]:
        return [row[0] for row in self.rows(connection, values)]

    def scalar(self, connection: sa.Connection, values: Values) -> Any:
        return next(iter(self.scalars(connection, values)), None)


class _Compiled:
    def __init__(self, statement: Statement, dialect: sa.Dialect, names: list[str]) -> None:
        compiler = dialect.statement_compiler(dialect, statement, column_keys=names)
        expanded = compiler.construct_expanded_state(dict.fromkeys(names))
        self._sql, self._fixed, self._order = expanded.statement, expanded.parameters, expanded.positiontup
        self._writers = {**_writers(compiler), **expanded.processors}
        self._columns = statement.exported_columns
        self._read: Callable[[Sequence[Any]], Any] | None = None

    def run(self, connection: sa.Connection, values: Values) -> list[Any]:
        named = {**self._fixed, **values}
        for name in self._writers.keys() & named:
            named[name] = self._writers[name](named[name])
        driver, dialect = connection.connection, connection.dialect
        try:
            with closing(driver.cursor()) as cursor:
                cursor.execute(self._sql, named if self._order is None else [named[name] for name in self._order])
                if not self._columns:
                    return []
                self._read = self._read or self._reader(dialect, cursor.description)
                return list(map(self._read, cursor.fetchall()))
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, driver, None):
                connection.invalidate(error)
            raise sa.exc.DBAPIError.instance(self._sql, None, error, dialect.loaded_dbapi.Error) from error

    def _reader(self, dialect: sa.Dialect, description: Sequence[Sequence[Any]]) -> Callable[[Sequence[Any]], Any]:
        row_type: Any = namedtuple("Row", [each[0] for each in description], rename=True)  # type: ignore[misc]
        readers = [
            column.type.dialect_impl(dialect).result_processor(dialect, described[1])
            for column, described in zip(self._columns, description, strict=True)
        ]
        return lambda row: row_type._make(
            [read(value) if read else value for read, value in zip(readers, row, strict=True)]
        )


def _writers(compiler: SQLCompiler) -> dict[str, Callable[[Any], Any]]:
    dialect = compiler.dialect
    return {
        name: write
        for bind, name in compiler.bind_names.items()
        if (write := bind.type.dialect_impl(dialect).bind_processor(dialect))
    }
