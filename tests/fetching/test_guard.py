"""The guard, certificates and proxies: whom we connect to."""

import socket
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime

import pytest
import trustme
from pytest_twisted import ensureDeferred

from shopcrawl.fetching.guard import allow_typed_host
from tests.support.site import Handler, Reply, redirect

EXPIRY = datetime(2099, 1, 2, tzinfo=UTC)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.0.0.1", "127.1", "[::ffff:127.0.0.1]"])
@ensureDeferred
async def test_loopback_is_refused_by_default_however_it_is_written(get, serve_site, monkeypatch, host):
    monkeypatch.delenv("SHOPCRAWL_ALLOW_NETWORKS")
    site = serve_site({"/": "Hi"})
    assert (await get(f"http://{host}:{site.server_port}/")).code == "private_address"
    assert site.requests == []


@pytest.mark.parametrize("path", ["/", "/robots.txt"])
@ensureDeferred
async def test_a_redirect_to_a_private_host_is_refused_once(get, serve_site, path):
    private = serve_site({"/": "Secret"}, host="127.0.0.3")
    site = serve_site({path: redirect(private.url)})
    assert (await get(site.url)).code == "private_address"
    assert (private.requests, site.paths.count(path)) == ([], 1)


@ensureDeferred
async def test_a_typed_host_is_allowed_and_no_other_name_for_it(get, serve_site, monkeypatch):
    monkeypatch.delenv("SHOPCRAWL_ALLOW_NETWORKS")
    site = serve_site({"/": "Hi"})
    site.pages["/away"] = redirect(site.url)
    allow_typed_host("LocalHost")
    assert (await get(f"http://localhost:{site.server_port}/")).text == "Hi"
    assert (await get(f"http://localhost:{site.server_port}/away")).code == "private_address"


@pytest.fixture
def dns(monkeypatch):
    """Names ending in .test resolve to the next of their listed addresses, and to nothing after those."""
    records, resolve = {}, socket.getaddrinfo

    def answer(host, *args, **options):
        if host.endswith(".test") and not records.get(host):
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return resolve(records[host].pop(0) if host in records else host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", answer)
    return records


@ensureDeferred
async def test_the_checked_address_is_the_one_connected_to(get, serve_site, dns):
    dns["xn--bcher-kva.test"] = ["127.0.0.1", "127.0.0.3"]
    assert (await get(f"http://bücher.test:{serve_site({'/': 'Hi'}).server_port}/")).text == "Hi"
    assert dns["xn--bcher-kva.test"] == ["127.0.0.3"]


@ensureDeferred
async def test_an_unknown_name_is_a_dns_error(get, dns):
    assert (await get("https://gone.test/")).code == "dns_error"


@pytest.fixture
def serve_tls(serve_site, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SHOPCRAWL_CA_BUNDLE", str(tmp_path / "ca.pem"))

    def serve(name="127.0.0.1", not_after=EXPIRY):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(name, not_after=not_after).configure_cert(context)
        return serve_site({"/": "Hi"}, tls=context)

    return serve


@ensureDeferred
async def test_a_private_authority_is_trusted_only_when_configured(get, serve_tls, monkeypatch):
    site = serve_tls()
    assert (await get(site.url)).certificate_expires == EXPIRY
    monkeypatch.delenv("SHOPCRAWL_CA_BUNDLE")
    assert (await get(site.url)).code == "certificate_invalid"


@ensureDeferred
async def test_a_bad_certificate_is_refused_with_its_fault(get, serve_tls):
    expired, misnamed = (
        await get(serve_tls(not_after=datetime(2020, 1, 1, tzinfo=UTC)).url),
        await get(serve_tls("x.test").url),
    )
    assert (expired.code, misnamed.code) == ("certificate_invalid",) * 2
    assert "expired" in expired.message
    assert "mismatch" in misnamed.message


@ensureDeferred
async def test_a_missing_ca_bundle_is_named(get, serve_tls, monkeypatch):
    site = serve_tls()
    monkeypatch.setenv("SHOPCRAWL_CA_BUNDLE", "missing.pem")
    assert "SHOPCRAWL_CA_BUNDLE" in (await get(site.url)).message


@ensureDeferred
async def test_a_server_without_tls_is_a_tls_error(get, serve_site):
    site = serve_site()
    site.finish_request = lambda connection, _: connection.recv(4096) and connection.sendall(b"HTTP/1.1 400\r\n\r\n")
    assert (await get(site.url.replace("http", "https"))).code == "tls_error"


def pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


class ProxyHandler(Handler):
    def do_CONNECT(self):  # noqa: N802 (http.server's naming)
        self.server.requests.append((self.path, self.headers))
        if self.headers["Proxy-Authorization"] != "Basic YW5uOnNAY3JldA==":
            self.send(Reply(status=407))
            return
        with socket.create_connection(tuple(self.path.split(":"))) as upstream:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            threading.Thread(target=pipe, args=(upstream, self.connection), daemon=True).start()
            pipe(self.connection, upstream)


@pytest.fixture
def proxy(serve_site, monkeypatch):
    """A proxy on a private address, which answers plain requests itself."""
    server = serve_site(host="127.0.0.3")
    server.RequestHandlerClass, server.fallback = ProxyHandler, "From the proxy"
    monkeypatch.setenv("SHOPCRAWL_PROXY", server.url.replace("//", "//ann:s%40cret@"))
    return server


@ensureDeferred
async def test_requests_go_through_the_proxy_and_its_password_stays_there(get, proxy, serve_tls, caplog):
    caplog.set_level("DEBUG")
    site = serve_tls()
    assert ((await get("http://127.0.0.2:9/")).text, (await get(site.url)).text) == ("From the proxy", "Hi")
    assert proxy.paths == ["http://127.0.0.2:9/robots.txt", "http://127.0.0.2:9/", f"127.0.0.1:{site.server_port}"]
    assert {headers["Proxy-Authorization"] for _, headers in site.requests} == {None}
    assert "cret" not in caplog.text


@ensureDeferred
async def test_targets_behind_a_proxy_are_guarded(get, proxy, dns):
    dns["inside.test"] = ["127.0.0.3"]
    assert {(await get(url)).code for url in ("http://inside.test/", proxy.url)} == {"private_address"}
    assert proxy.requests == []


@ensureDeferred
async def test_a_proxy_that_refuses_is_named_without_its_password(get, proxy, serve_tls, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_PROXY", proxy.url.replace("//", "//ann:wrong@"))
    assert await get(serve_tls().url) == (
        "connection_error",
        "The proxy refused to connect to 127.0.0.1, with status 407.",
    )


@pytest.mark.parametrize("value", ["socks5://ann:secret@127.0.0.3:9", "http://ann:secret@127.0.0.3:port"])
@ensureDeferred
async def test_an_unusable_proxy_is_named_and_not_bypassed(get, serve_site, monkeypatch, value):
    monkeypatch.setenv("SHOPCRAWL_PROXY", value)
    site = serve_site()
    message = (await get(site.url)).message
    assert ("SHOPCRAWL_PROXY" in message, "secret" in message, site.requests) == (True, False, [])


@ensureDeferred
async def test_proxies_in_the_environment_are_ignored(get, proxy, serve_site, monkeypatch):
    monkeypatch.delenv("SHOPCRAWL_PROXY")
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    assert (await get(serve_site({"/": "Hi"}).url)).text == "Hi"
