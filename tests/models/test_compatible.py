import pytest
from pydantic import BaseModel

from aftermeet.models.compatible import VENDORS, CompatibleChat
from aftermeet.models.retries import Patience
from aftermeet_agents.domain.errors import BadInput, ModelCutOff, ModelFailed
from tests.office import of
from tests.standins.compatible import CompatibleStandIn, completion, error
from tests.standins.gemini import DROP, HANG, Response, item, notes, passage


class Verdict(BaseModel):
    word: str


GOOD = completion({"word": "yes"})


def ask(script, vendor="openai", timeout=60):
    waits = []
    with CompatibleStandIn(script) as server:
        patience = Patience(timeout=timeout, first_wait=0, sleep=waits.append)
        chat = CompatibleChat(VENDORS[vendor], "sk-secret", "some-model", f"{server.url}/v1", patience=patience)
        try:
            return chat.ask("Rules", "Text", Verdict), server.requests, waits
        except ModelFailed as failure:
            return failure, server.requests, waits


@pytest.mark.parametrize("vendor", VENDORS)
def test_the_schema_goes_in_the_format_and_the_prompt(vendor):
    (verdict, usage), (request,), _ = ask([GOOD], vendor)
    assert (verdict.word, usage.calls, usage.input_tokens, usage.output_tokens) == ("yes", 1, 100, 20)
    assert (request.path, request.headers["authorization"]) == ("/v1/chat/completions", "Bearer sk-secret")
    assert request.body["response_format"]["json_schema"]["schema"] == Verdict.model_json_schema()
    assert '"word"' in request.body["messages"][0]["content"]
    assert request.body["messages"][1] == {"role": "user", "content": "Text"}


@pytest.mark.parametrize("text", ['<think>{hm}</think>\n{"word": "yes"}', 'Here it is:\n```json\n{"word": "yes"}\n```'])
def test_reasoning_and_fences_around_the_answer_are_passed_over(text):
    assert ask([completion(text)])[0][0].word == "yes"


def test_a_server_without_schemas_is_asked_for_plain_json():
    (verdict, _), requests, _ = ask([error(400, "response_format json_schema is not supported"), GOOD])
    assert (verdict.word, requests[1].body["response_format"]) == ("yes", {"type": "json_object"})


def test_a_rate_limit_is_waited_out_for_as_long_as_the_server_asks():
    (_, usage), _, waits = ask([error(429, headers={"Retry-After": "7"}), GOOD])
    assert (usage.calls, waits) == (2, [7])


@pytest.mark.parametrize(
    ("reply", "cause", "calls"),
    [
        (completion('{"word": "ye"}', finish="length"), "cut_off", 1),
        (error(400, "This model's maximum context length is 4096 tokens"), "too_long", 1),
        (completion(None), "empty", 3),
        (completion("{}"), "malformed", 3),
        (completion("Sure! Ben will send it."), "malformed", 3),
        (Response("<html>Sign in</html>", headers={"Content-Type": "text/html"}), "malformed", 3),
        (completion(None, refusal="I cannot help."), "blocked", 1),
        (completion("", finish="content_filter"), "blocked", 1),
        (error(429, code="insufficient_quota"), "quota_spent", 1),
        (error(401, "Incorrect API key provided: sk-sec***"), "bad_key", 1),
        (error(404), "unknown_model", 1),
        (error(503), "server", 3),
        (DROP, "unreachable", 3),
    ],
)
def test_each_failure_is_named_and_tried_only_as_often_as_can_help(reply, cause, calls):
    failure, requests, _ = ask([reply])
    assert (failure.details["cause"], len(requests)) == (cause, calls)
    assert isinstance(failure, ModelCutOff) == (cause in {"cut_off", "too_long"})
    assert "sk-sec" not in failure.message


def test_a_server_that_never_answers_times_out():
    assert ask([HANG], timeout=0.2)[0].details["cause"] == "timed_out"


@pytest.mark.parametrize("engine", VENDORS)
def test_a_server_of_ones_own_needs_no_key(office, engine):
    office.set(engine=engine)
    with pytest.raises(BadInput, match="API_KEY"):
        office.plan()
    found = notes("Badges.", items=[item("Order badges", passage("order the badges", 1), owner="Cy")])
    with CompatibleStandIn([completion(found)]) as server:
        office.set(model_endpoint=server.url, model="local-model")
        plan = office.plan()
    assert (plan.engine, plan.model, of(plan, "todo")[0].payload.owner) == (engine, "local-model", "Cy")
