"""Statements that run at every request. SQLAlchemy compiles each once, and the driver then runs it directly."""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

Statement = sa.Select[*tuple[Any, ...]] | sa.Insert | sa.Update
Values = Mapping[str, Any]
Reader = Callable[[Sequence[Any]], Any]

LONGEST_KEPT_LIST = 16


class Prepared:
    """Like `Connection.execute`, without the bookkeeping that takes longer than a short query. Make it once."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[object, ...], _Compiled] = {}

    def rows(self, connection: sa.Connection, values: Values) -> list[Any]:
        """Named tuples. The values of an IN go in a list, and each length of it is compiled apart."""
        lengths = [len(value) for value in values.values() if type(value) is list]
        key = (connection.dialect.name, *values, *lengths)
        if (compiled := self._compiled.get(key)) is None:
            compiled = _Compiled(self._statement, connection.dialect, values)
            if sum(lengths) <= LONGEST_KEPT_LIST:
                self._compiled[key] = compiled
        return compiled.run(connection, values)

    def run(self, connection: sa.Connection, values: Values) -> None:
        self.rows(connection, values)

    def scalars(self, connection: sa.Connection, values: Values) -> list[Any]:
        return [row[0] for row in self.rows(connection, values)]

    def scalar(self, connection: sa.Connection, values: Values) -> Any:
        rows = self.rows(connection, values)
        return rows[0][0] if rows else None


class _Compiled:
    def __init__(self, statement: Statement, dialect: sa.Dialect, values: Values) -> None:
        compiler = dialect.statement_compiler(dialect, statement, column_keys=list(values))
        blanks = {name: [None] * len(value) if type(value) is list else None for name, value in values.items()}
        expanded = compiler.construct_expanded_state(blanks)
        self._sql, self._fixed, self._order = expanded.statement, expanded.parameters, expanded.positiontup
        self._lists = [(name, parts) for name, parts in expanded.parameter_expansion.items() if name in values]
        writers = {
            name: bind.type.dialect_impl(dialect).bind_processor(dialect) for bind, name in compiler.bind_names.items()
        }
        self._writers = [
            (name, write) for name, write in {**writers, **expanded.processors}.items() if write and name in self._fixed
        ]
        self._columns = list(statement.exported_columns)
        self._read: Reader | None = None

    def run(self, connection: sa.Connection, values: Values) -> list[Any]:
        driver, dialect, parameters = connection.connection, connection.dialect, self._parameters(values)
        try:
            cursor = driver.cursor()
            cursor.execute(self._sql, parameters)
            if not self._columns:
                return []
            self._read = self._read or self._reader(dialect, cursor.description)
            return list(map(self._read, cursor.fetchall()))
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, driver, None):
                connection.invalidate(error)
            raise sa.exc.DBAPIError.instance(self._sql, None, error, dialect.loaded_dbapi.Error) from error

    def _parameters(self, values: Values) -> Sequence[object] | Values:
        named = {**self._fixed, **values}
        for name, parts in self._lists:
            named.update(zip(parts, named.pop(name), strict=True))
        for name, write in self._writers:
            named[name] = write(named[name])
        return named if self._order is None else [named[name] for name in self._order]

    def _reader(self, dialect: sa.Dialect, description: Sequence[Sequence[Any]]) -> Reader:
        make: Reader = namedtuple("Row", [each[0] for each in description], rename=True)._make  # type: ignore[attr-defined]
        readers = [
            column.type.dialect_impl(dialect).result_processor(dialect, described[1])
            for column, described in zip(self._columns, description, strict=True)
        ]
        if not any(readers):
            return make
        return lambda row: make([read(value) if read else value for read, value in zip(readers, row, strict=True)])
