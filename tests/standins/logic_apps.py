"""Three Logic Apps with HTTP triggers. Like the real ones they run twice when called twice."""

from tests.standins.service import Arrived, Reply, ServiceStandIn

SIGNATURE = "q7Zk-signature_of-the-stand-in-X3vB9"
POLL_SIGNATURE = "m2Hd-signature_of-one-run-T8cw1"
REQUIRED = {
    "calendar": {"action_id", "title", "start_at", "end_at", "attendees", "description"},
    "todo": {"action_id", "title", "owner", "due_at", "description"},
    "email": {"action_id", "recipients", "subject", "body"},
}
OPTIONAL = {
    "calendar": {"recurrence", "timezone", "video_link"},
    "todo": set(),
    "email": {"attachments", "labels", "answering"},
}
TRIGGERS = {f"/workflows/{tool}/triggers/manual/paths/invoke": tool for tool in REQUIRED}
ERRORS = {
    401: ("AuthorizationFailed", "The authentication credentials are not valid."),
    404: ("WorkflowNotFound", "The workflow could not be found."),
    429: ("WorkflowRequestsThrottled", "The number of requests has exceeded the limit."),
    502: ("NoResponse", "The server did not receive a response from an upstream server."),
    504: ("ResponseTimeout", "The server did not receive a timely response from an upstream server."),
}


class LogicAppsStandIn(ServiceStandIn):
    def __init__(self):
        super().__init__()
        self.runs = []
        """The tool and the body of each run."""
        self.response = lambda tool, number: Reply(200, {"resource_id": f"{tool}-{number}"})
        """The Response action. None is a workflow without one, which answers a bare 202."""
        self.polls_until_done = None
        """A number makes the response asynchronous: a 202 with a Location, which says 202 that many times more."""

    def trigger_url(self, tool):
        query = f"api-version=2016-10-01&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig={SIGNATURE}"
        return f"{self.url}/workflows/{tool}/triggers/manual/paths/invoke?{query}"

    def connect(self, home):
        self.signed_out = False
        urls = {f"LOGIC_APP_{tool.upper()}_URL": self.trigger_url(tool) for tool in REQUIRED}
        return {"AFTERMEET_PROVIDER": "logic_apps", **urls}

    def write_of(self, request):
        return TRIGGERS.get(request.path) if request.method == "POST" else None

    def error(self, status):
        code, message = ERRORS.get(status, ("InternalServerError", "The server encountered an error."))
        return Reply(status, {"error": {"code": code, "message": message}})

    def arrived(self):
        with self.lock:
            return [_arrival(tool, body) for tool, body in self.runs]

    def handle(self, request):
        if request.path.startswith("/runs/"):
            return self._poll(request)
        if not (tool := TRIGGERS.get(request.path)):
            return self.error(404)
        if self.signed_out or request.query.get("sig") != [SIGNATURE]:
            return self.error(401)
        self._check(tool, request)
        self.runs.append((tool, request.json))
        if self.response is None:
            return Reply(202)
        number = len(self.runs)
        return self.response(tool, number) if self.polls_until_done is None else self._still_running(number)

    def _check(self, tool, request):
        body = request.json
        breaches = {
            "is not a POST": request.method != "POST",
            "is not declared as JSON": not request.headers.get("content-type", "").startswith("application/json"),
            "changes the signed query": request.query.get("sp") != ["/triggers/manual/run"],
            "lacks fields": REQUIRED[tool] - set(body),
            "has unknown fields": set(body) - REQUIRED[tool] - OPTIONAL[tool],
            "has empty optional fields": [name for name in OPTIONAL[tool] & set(body) if not body[name]],
        }
        self.violations += [f"The {tool} request {breach}: {found}" for breach, found in breaches.items() if found]

    def _poll(self, request):
        if request.query.get("sig") != [POLL_SIGNATURE]:
            return self.error(401)
        number = int(request.path.removeprefix("/runs/"))
        if sum(seen.path == request.path for seen in self.requests) <= self.polls_until_done:
            return self._still_running(number)
        return self.response(self.runs[number - 1][0], number)

    def _still_running(self, number):
        return Reply(202, None, {"Location": f"{self.url}/runs/{number}?sig={POLL_SIGNATURE}", "Retry-After": "0"})


def _arrival(tool, body):
    if tool == "email":
        return Arrived(tool, body["subject"], tuple(body["recipients"]), body["body"])
    if tool == "todo":
        return Arrived(tool, body["title"], (), body["description"], body["due_at"])
    return Arrived(tool, body["title"], tuple(body["attendees"]), body["description"], body["start_at"])
