"""Answers as OpenAI, Anthropic and Gemini do."""

import json
import time
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

KEY = "made-up-key-0123456789"
ANSWER = "Here:\n```python\ndef one():\n    return 1\n```"


class Reply(NamedTuple):
    """Sent as it is. It may stand in a server's `statuses`, or for its `text`."""

    body: object  # bytes, or what JSON can hold; None hangs up
    status: int = 200


def chat(text, finish_reason, **more):
    choice = {"index": 0, "message": {"content": text}, "finish_reason": finish_reason, **more}
    return Reply({"model": "served", "choices": [choice]})


def body_for(path, text, is_cut):
    if path.endswith("/chat/completions"):
        choice = {"index": 0, "message": {"content": text}, "finish_reason": "length" if is_cut else "stop"}
        return {"model": "served", "choices": [choice], "usage": {"prompt_tokens": 7, "completion_tokens": 5}}
    if path.endswith("/messages"):
        usage, content = {"input_tokens": 7, "output_tokens": 5}, [{"type": "text", "text": text}]
        return {
            "type": "message",
            "model": "served",
            "content": content,
            "stop_reason": "max_tokens" if is_cut else "end_turn",
            "usage": usage,
        }
    return {
        "candidates": [
            {"content": {"parts": [{"text": text}]}, "finishReason": "MAX_TOKENS" if is_cut else "STOP"}
        ],
        "usageMetadata": {"promptTokenCount": 7, "candidatesTokenCount": 5},
        "modelVersion": "served",
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, asked = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.calls.append((asked, str(self.headers), time.monotonic()))
        body, status = self.reply_to(asked)
        if body is None:
            return
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After", str(server.wait))
        self.end_headers()
        self.wfile.write(data)

    def reply_to(self, asked):
        server = self.server
        status = server.statuses.pop(0) if server.statuses else 200
        if isinstance(status, Reply):
            return status
        if status != 200:
            # Real servers repeat a wrong key in their complaint.
            return Reply({"error": {"code": status, "message": f"no luck with {KEY}"}}, status)
        text = server.text(asked) if callable(server.text) else server.text
        return text if isinstance(text, Reply) else Reply(body_for(self.path, text, server.is_cut))

    def log_message(self, *_):
        pass
