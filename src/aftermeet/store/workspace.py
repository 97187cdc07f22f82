"""The mock provider's calendar, task list and outbox."""

from aftermeet.store.database import Database
from aftermeet.store.tables import simulated_items
from aftermeet_agents.domain.delivery import SimulatedItem


class SimulatedWorkspace:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, item: SimulatedItem) -> None:
        row = {"id": item.resource_id, "key": item.delivery.key, "created_at": item.created_at.timestamp()}
        with self._database.write() as connection:
            connection.execute(simulated_items.insert(), {**row, "body": item.model_dump_json()})

    def items(self, key: str | None = None) -> list[SimulatedItem]:
        """The newest first."""
        query = simulated_items.select().order_by(simulated_items.c.created_at.desc())
        if key:
            query = query.where(simulated_items.c.key == key)
        with self._database.read() as connection:
            return [SimulatedItem.model_validate_json(row.body) for row in connection.execute(query)]

    def remove(self, key: str) -> None:
        with self._database.write() as connection:
            connection.execute(simulated_items.delete().where(simulated_items.c.key == key))
