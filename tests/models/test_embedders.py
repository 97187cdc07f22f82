import pytest

from aftermeet.models.compatible import VENDORS, CompatibleEmbedder
from aftermeet.models.gemini import GeminiEmbedder
from aftermeet.models.retries import Patience
from aftermeet.services.guidelines import Source
from aftermeet_agents.domain.errors import GuidelinesUnavailable
from tests.office import ME
from tests.standins import compatible, gemini

HASTY = Patience(first_wait=0, sleep=lambda _: None)
RULES = [Source("stay.md", b"# Stay\n\nLodging is booked centrally."), Source("keys.md", b"# Keys\n\nBadges expire.")]


@pytest.fixture
def office(office):
    del office.environment["AFTERMEET_EMBEDDER"]
    office.set(embedder="none")
    return office


def by_length(request):
    return compatible.embeddings([[len(text), 1] for text in request.body["input"]])


def test_nim_is_told_passages_from_queries_in_batches():
    with compatible.CompatibleStandIn(by_length) as server:
        embedder = CompatibleEmbedder(VENDORS["nvidia"], "key", endpoint=server.url)
        assert embedder.embed_passages(["x" * n for n in range(1, 61)])[:, 0].tolist() == list(range(1, 61))
        embedder.embed_queries(["why"])
    sent = [(len(r.body["input"]), r.body["input_type"], r.body["truncate"]) for r in server.requests]
    assert sent == [(50, "passage", "END"), (10, "passage", "END"), (1, "query", "END")]


def test_gemini_embeddings_are_retried_after_a_rate_limit():
    vectors = gemini.Response({"embeddings": [{"values": [1, 0]}, {"values": [0, 1]}]})
    with gemini.GeminiStandIn([gemini.rate_limited(1), vectors]) as server:
        rows = GeminiEmbedder("key", endpoint=server.url, patience=HASTY).embed_queries(["a", "b"])
    assert rows.tolist() == [[1, 0], [0, 1]]
    assert [each["taskType"] for each in server.requests[1].body["requests"]] == ["RETRIEVAL_QUERY"] * 2


def test_an_answer_with_too_few_vectors_is_refused():
    with compatible.CompatibleStandIn([compatible.embeddings([[1, 0]])]) as server:
        embedder = CompatibleEmbedder(VENDORS["openai"], None, endpoint=server.url, patience=HASTY)
        with pytest.raises(GuidelinesUnavailable, match="not one vector a text"):
            embedder.embed_passages(["a", "b"])


def test_changing_the_embedder_re_indexes_without_a_restart(office):
    def by_meaning(request):
        padding = [0.1] * len(request.body["model"])
        about_beds = ["Lodging" in text or "sleep" in text for text in request.body["input"]]
        return compatible.embeddings([[float(beds), float(not beds), *padding] for beds in about_beds])

    office.app.library.add(ME, RULES)
    assert office.app.guidelines.search(["somewhere to sleep"])[0].notice
    with compatible.CompatibleStandIn(by_meaning) as server:
        for model in ("small", "much-larger"):
            office.set(embedder="openai", embedding_endpoint=server.url, embedding_model=model)
            (search,) = office.app.guidelines.search(["somewhere to sleep"])
            assert (search.hits[0].source, search.notice) == ("stay.md", None)
    assert [len(request.body["input"]) for request in server.requests] == [2, 1, 2, 1]


def test_an_embedder_that_fails_leaves_a_search_by_words_that_says_so(office):
    with compatible.CompatibleStandIn([compatible.error(401)]) as server:
        office.set(embedder="openai", embedding_endpoint=server.url)
        office.app.library.add(ME, RULES)
        (search,) = office.app.guidelines.search(["badges"])
    assert search.hits[0].source == "keys.md"
    assert "words alone" in search.notice
    assert "cannot use the API key" in search.notice
