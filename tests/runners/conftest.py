import os
import threading
from contextlib import ExitStack
from http.server import ThreadingHTTPServer

import pytest
from model_server import ANSWER, KEY, Handler


@pytest.fixture
def serve(monkeypatch):
    """`serve(handler)` starts a server on loopback for this test."""
    for name in [name for name in os.environ if "PROXY" in name.upper()]:
        monkeypatch.delenv(name)

    def started(handler):
        served = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        served.url = f"http://127.0.0.1:{served.server_port}"
        threading.Thread(target=served.serve_forever, args=[0.01], daemon=True).start()
        stack.callback(served.shutdown)
        return served

    with ExitStack() as stack:
        yield started


@pytest.fixture
def server(serve, monkeypatch):
    """A model's. Its `text` is the answer, or a function from the request to the answer."""
    for name in list(os.environ):
        if name.upper().startswith(("OPENAI", "ANTHROPIC", "GEMINI", "GOOGLE")):
            monkeypatch.delenv(name)
    for provider in ("OPENAI", "ANTHROPIC", "GEMINI"):
        monkeypatch.setenv(f"{provider}_API_KEY", KEY)
    served = serve(Handler)
    served.calls, served.statuses, served.text, served.is_cut, served.wait = [], [], ANSWER, False, 0
    return served
