"""A web site on loopback whose pages a test sets and edits."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    media_type: str = "text/html; charset=utf-8"
    headers: dict = field(default_factory=dict)


def redirect(location, status=301):
    return Reply(status=status, headers={"Location": location})


NOT_FOUND = Reply("<title>Not found</title><h1>Not found</h1>", 404)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        site.requests.append((self.path, self.headers))
        reply = site.pages.get(self.path) or site.pages.get(self.path.partition("?")[0], site.fallback)
        with suppress(ConnectionError):
            reply = reply(self) if callable(reply) else reply
            if reply is None:
                self.close_connection = True
            else:
                self.send(reply if isinstance(reply, Reply) else Reply(reply))

    def do_HEAD(self):
        self.do_GET()

    def do_POST(self):
        self.do_GET()

    def send(self, reply):
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        for name, value in ({"Content-Type": reply.media_type, "Content-Length": len(body)} | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`pages` maps a path to HTML, a Reply, or a function of the handler that returns either.

    A function that returns None has written to the socket itself, and the connection is closed.
    """

    request_queue_size = 256
    block_on_close = False

    def __init__(self, pages=None, host="127.0.0.1", tls=None):
        super().__init__((host, 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.pages = dict(pages or {})
        self.fallback = NOT_FOUND
        self.requests = []
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_port}"

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def handle_error(self, *_):
        """Clients that hang up are part of the tests."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
