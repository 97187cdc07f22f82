"""The Google stand-in's task list. Methods are named after the API's."""

import datetime as dt

from tests.standins.google_contract import instant, not_found, page_of, require
from tests.standins.service import Arrived


class TaskList:
    def __init__(self):
        self.tasks = {}

    def add(self, **fields):
        task_id = f"task{len(self.tasks)}"
        link = f"https://tasks.google.com/task/{task_id}"
        self.tasks[task_id] = {"id": task_id, "status": "needsAction", "webViewLink": link, **fields}
        return self.tasks[task_id]

    def arrived(self):
        return [
            Arrived("todo", task["title"], (), task.get("notes", ""), task.get("due"))
            for task in self.tasks.values()
            if not task.get("deleted")
        ]

    def tasks_insert(self, call):
        task = dict(call.body)
        require(len(task["title"]) <= 1024 and len(task.get("notes", "")) <= 8192, "the title or notes are too long")
        if "due" in task:
            task["due"] = f"{instant(task['due']).astimezone(dt.UTC).date()}T00:00:00.000Z"
        return self.add(**task)

    def tasks_list(self, call):
        shown = [
            task
            for task in reversed(self.tasks.values())
            if (call.arguments.get("showCompleted", True) or task["status"] != "completed")
            and (call.arguments.get("showHidden") or not task.get("hidden"))
            and (call.arguments.get("showDeleted") or not task.get("deleted"))
        ]
        return page_of("items", shown, call, 20, 100)

    def tasks_delete(self, call):
        if call.arguments["task"] not in self.tasks:
            raise not_found()
        self.tasks[call.arguments["task"]]["deleted"] = True
