import socket
import subprocess
import sys
import traceback

import pytest
from pydantic import BaseModel

from aftermeet.models.gemini import GeminiChat
from aftermeet.models.retries import Patience
from aftermeet.retry_after import seconds_to_wait
from aftermeet_agents.domain.errors import ModelCutOff, ModelFailed
from tests.standins.gemini import (
    DROP,
    HANG,
    GeminiStandIn,
    Response,
    answer,
    bad_key,
    blocked,
    cut_off,
    error,
    rate_limited,
)

KEY = "dummy-key-123"
GOOD = {"names": ["민지", "Ben"]}


class Names(BaseModel):
    names: list[str]


def ask(url, key=KEY, model=None, waits=None, **patience):
    sleep = (waits if waits is not None else []).append
    chat = GeminiChat(key, model, url, patience=Patience(sleep=sleep, **patience))
    return chat.ask("List the names.", "민지 and {Ben}", Names)


def test_a_structured_answer_comes_with_its_usage(monkeypatch):
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    monkeypatch.setenv("LANGCHAIN_GOOGLE_USE_INTERACTIONS_API", "true")
    with GeminiStandIn([GOOD]) as gemini:
        reply, usage = ask(gemini.url, key=f" {KEY}\n")
    (request,) = gemini.requests
    assert reply.names == ["민지", "Ben"]
    assert (usage.calls, usage.input_tokens, usage.output_tokens) == (1, 100, 20)
    assert request.path == "/v1beta/models/gemini-3.8-flash:generateContent"
    assert request.headers["x-goog-api-key"] == KEY
    assert (request.system, request.user, request.form) == ("List the names.", "민지 and {Ben}", "Names")


@pytest.mark.parametrize("first", [answer(""), answer("Sure!"), error(503), DROP])
def test_a_passing_fault_is_retried(first):
    with GeminiStandIn([first, GOOD]) as gemini:
        reply, usage = ask(gemini.url)
    assert (reply.names, usage.calls) == (GOOD["names"], 2)


@pytest.mark.parametrize("limit", [rate_limited(17), error(429, headers={"Retry-After": "17"})])
def test_the_servers_delay_is_honoured(limit):
    waits = []
    with GeminiStandIn([limit, GOOD]) as gemini:
        ask(gemini.url, waits=waits)
    assert waits == [17]


@pytest.mark.parametrize(
    ("reply", "words", "calls", "retryable"),
    [
        (answer(""), "empty answer", 3, True),
        (Response({}), "empty answer", 3, True),
        (answer('{"names": ["Be'), "not in the form", 3, True),
        (answer({"other": 1}), "not in the form", 3, True),
        (answer(GOOD, finish="OTHER"), "stopped early", 3, True),
        (Response("<html>Sign in</html>"), "could not read it", 3, True),
        (blocked(), "blocked this text (prohibited content)", 1, False),
        (answer("", finish="SAFETY"), "blocked this text (safety)", 1, False),
        (answer(GOOD, finish="RECITATION"), "blocked this text (recitation)", 1, False),
        (rate_limited(5), "Try again in 5 seconds", 4, True),
        (rate_limited(900), "Try again in 900 seconds", 1, True),
        (rate_limited(5, quota="GenerateRequestsPerDayPerProjectPerModel"), "quota is used up", 1, True),
        (error(500), "server error", 3, True),
        (Response("<html>Bad gateway</html>", 502), "server error (HTTP 502)", 3, True),
        (bad_key(), "Check GEMINI_API_KEY", 1, False),
        (error(403, f"Consumer api_key:{KEY} is suspended."), "api_key:[key] is suspended", 1, False),
        (error(404), "no model “gemini-3.8-flash”", 1, False),
        (error(400, "Location is not supported."), "rejected the request (Location is not supported)", 1, False),
    ],
)
def test_a_failure_says_what_happened_and_never_holds_the_key(reply, words, calls, retryable):
    with GeminiStandIn([reply]) as gemini, pytest.raises(ModelFailed) as caught:
        ask(gemini.url)
    failure = caught.value
    assert type(failure) is ModelFailed
    assert words in failure.message
    assert (len(gemini.requests), failure.details["usage"]["calls"], failure.retryable) == (calls, calls, retryable)
    assert KEY not in "".join(traceback.format_exception(failure)) + repr(failure.details)


@pytest.mark.parametrize(
    "reply",
    [cut_off('{"names": ["Be'), cut_off(""), error(400, "The input exceeds the maximum number of tokens allowed.")],
)
def test_a_cut_off_is_left_to_the_caller_to_split(reply):
    with GeminiStandIn([reply]) as gemini, pytest.raises(ModelCutOff):
        ask(gemini.url)
    assert len(gemini.requests) == 1


def test_silence_times_out():
    with GeminiStandIn([HANG]) as gemini, pytest.raises(ModelFailed, match="did not answer in time") as caught:
        ask(gemini.url, timeout=0.1)
    assert caught.value.details["usage"]["calls"] == 2


def test_a_refused_connection_names_the_setting():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(ModelFailed, match=r"could not be reached.*AFTERMEET_MODEL_ENDPOINT"):
            ask(f"http://127.0.0.1:{not_listening.getsockname()[1]}")


@pytest.mark.parametrize("key", ["", "열쇠", "two\nlines"])
def test_an_impossible_key_is_not_sent(key):
    with GeminiStandIn([GOOD]) as gemini, pytest.raises(ModelFailed, match="Check GEMINI_API_KEY") as caught:
        ask(gemini.url, key=key)
    assert (gemini.requests, caught.value.retryable) == ([], False)


def test_an_endpoint_needs_its_scheme():
    with GeminiStandIn([GOOD]) as gemini, pytest.raises(ModelFailed, match="not an http or https URL"):
        ask(gemini.url.removeprefix("http://"))


@pytest.mark.parametrize(
    ("written", "seconds"), [("7.5s", 7.5), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("soon", None), ("inf", None)]
)
def test_delays_are_read_in_each_form(written, seconds):
    assert seconds_to_wait(written) == seconds


def test_the_client_library_waits_for_first_use():
    code = "import sys, aftermeet.models.gemini as g; g.GeminiChat('k'); sys.exit('google.genai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
