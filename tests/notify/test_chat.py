import email
import json
import socketserver
import threading

import pytest

from shopcrawl.config import Config
from shopcrawl.notify.chat import check_chat_url, send_chat
from tests.support.site import redirect

LOOPBACK = {"allow_networks": ["127.0.0.0/8"]}


class MailHandler(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for command in self.rfile:
            if command.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                self.server.mails.append(email.message_from_bytes(b"".join(iter(self.rfile.readline, b".\r\n"))))
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def mail_server():
    with socketserver.TCPServer(("127.0.0.1", 0), MailHandler) as server:
        server.mails = []
        server.url = f"mailto://127.0.0.1:{server.server_address[1]}?from=bot@tea.example&to=ops@tea.example"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def test_an_email_keeps_site_text_as_text(mail_server):
    assert send_chat(Config(**LOOPBACK), mail_server.url, "Page changed", "<b>30</b> days") is None
    [mail] = mail_server.mails
    assert (mail["Subject"], mail.get_content_type()) == ("Page changed", "text/plain")
    assert mail.get_payload(decode=True).strip() == b"<b>30</b> days"


def test_a_chat_message_calls_nobody(serve_site):
    sent = []
    site = serve_site({"/message": lambda request: sent.append(json.loads(request.body)) or "{}"})
    url = f"gotify://127.0.0.1:{site.server_port}/token"
    assert send_chat(Config(**LOOPBACK), url, "Changed", "@everyone <!channel> a@tea.example") is None
    assert sent[0]["message"] == "@\u200beveryone <\u200b!channel> a@tea.example"


def test_private_addresses_are_refused(mail_server, serve_site):
    site = serve_site()
    for url in (mail_server.url, f"gotify://localhost:{site.server_port}/token"):
        assert "SHOPCRAWL_ALLOW_NETWORKS" in send_chat(Config(), url, "Title", "Body")
    assert site.requests == mail_server.mails == []


def test_a_redirect_cannot_pass_the_guard(serve_site):
    inner = serve_site(host="127.0.0.2")
    outer = serve_site({"/message": redirect(inner.url, 307)})
    url = f"gotify://127.0.0.1:{outer.server_port}/token?redirect=yes"
    assert "SHOPCRAWL_ALLOW_NETWORKS" in send_chat(Config(allow_networks=["127.0.0.1/32"]), url, "Title", "Body")
    assert (outer.paths, inner.paths) == (["/message"], [])


def test_a_url_cannot_name_a_file(serve_site, tmp_path):
    (tmp_path / "card.json").write_text('{"text": "private"}')
    site = serve_site()
    url = f"workflow://127.0.0.1:{site.server_port}/flow/signature"
    assert check_chat_url(Config(**LOOPBACK), url) is None
    assert "name a file" in check_chat_url(Config(**LOOPBACK), f"{url}?template={tmp_path}/card.json")
