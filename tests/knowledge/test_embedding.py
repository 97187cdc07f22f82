import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.embedding import LocalEmbedder
from aftermeet_agents.domain.errors import GuidelinesUnavailable

BODY = b"not a model"


@pytest.fixture
def hub():
    """A stand-in for the model hub, which can serve, refuse or hang."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests += 1
            if server.mode == "hang":
                released.wait()
            self.send_response(200 if server.mode == "serve" else 403)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", '"abc"')
            self.send_header("Content-Length", str(len(BODY)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(BODY)

        def log_message(self, *args):
            pass

    released = threading.Event()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.mode = 0, "serve"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    released.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def files(hub, tmp_path):
    def make(**options):
        endpoint = f"http://127.0.0.1:{hub.server_port}"
        return ModelFiles("acme/tiny", ["a.json", "b.onnx"], cache=tmp_path / "cache", endpoint=endpoint, **options)

    return make


def test_cached_files_are_used_without_a_request(hub, files):
    assert [path.read_bytes() for path in files().paths()] == [BODY, BODY]
    hub.requests = 0
    assert len(files().paths()) == 2
    assert hub.requests == 0


def test_a_refused_download_names_the_cause_and_is_not_repeated(hub, files):
    hub.mode = "refuse"
    model = files()
    with pytest.raises(GuidelinesUnavailable, match="HTTP 403"):
        model.paths()
    hub.requests = 0
    with pytest.raises(GuidelinesUnavailable, match="HTTP 403"):
        model.paths()
    assert hub.requests == 0


def test_a_failed_download_is_tried_again_later(hub, files):
    hub.mode = "refuse"
    model = files(retry_after=0)
    with pytest.raises(GuidelinesUnavailable):
        model.paths()
    hub.mode = "serve"
    assert len(model.paths()) == 2


def test_a_hanging_download_is_given_up_and_the_next_process_does_not_wait(hub, files):
    hub.mode = "hang"
    with pytest.raises(GuidelinesUnavailable, match="no answer"):
        files(silence=0.3).paths()
    downloads = [thread for thread in threading.enumerate() if thread.name == "model-download"]
    with pytest.raises(GuidelinesUnavailable, match="no answer"):
        files(silence=0.3).paths()
    assert [thread for thread in threading.enumerate() if thread.name == "model-download"] == downloads


def test_a_damaged_model_says_what_to_delete(files):
    with pytest.raises(GuidelinesUnavailable, match=r"Delete .*models--acme--tiny and restart"):
        LocalEmbedder(files()).embed_queries(["dinner"])


def test_the_real_model_knows_meaning_and_agrees_across_threads():
    embedder = LocalEmbedder()
    texts = [
        "Where do we sleep on the trip?",
        "Hotel rooms are booked centrally.",
        "Passwords expire yearly.",
        "x " * 9000,
    ]
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda text: embedder.embed_queries([text])[0], texts))
    vectors = embedder.embed_passages(texts)
    assert vectors.shape == (4, 384)
    assert [float(one @ other) for one, other in zip(alone, vectors, strict=True)] == pytest.approx([1] * 4, abs=1e-4)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2


def test_the_model_admits_that_it_reads_no_korean():
    assert [LocalEmbedder().fluency(text) for text in ("team dinner", "팀 회식", "AWS 비용", "")] == [1, 0, 0.5, 0]
