import pytest
from sqlalchemy.exc import OperationalError

from tests.support.scrapes import store_scrape


def test_the_dashboard_needs_a_session(anonymous, client, make_client):
    for visitor in (anonymous, client):
        reply = visitor.get("/")
        assert (reply.status_code, reply.headers["Location"]) == (302, "/login")
    assert "/static/app.js" in make_client(session=True).get("/").text


def test_the_page_is_served_while_the_database_is_down(make_client, database, monkeypatch):
    def unreachable():
        raise OperationalError("", (), ConnectionRefusedError())

    visitor = make_client(session=True)
    monkeypatch.setattr(database, "read", unreachable)
    assert visitor.get("/").status_code == 200
    assert visitor.get("/dashboard/state").json["code"] == "database_unavailable"


@pytest.mark.parametrize("path", ["/", "/login"])
def test_pages_have_a_strict_policy(make_client, path):
    headers = make_client(session=True).get(path).headers
    directives = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert directives["default-src"] == directives["frame-ancestors"] == "'none'"
    assert set(directives.values()) == {"'none'", "'self'", "'script'"}
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_only_static_files_are_served(anonymous):
    assert anonymous.get("/static/app.js").headers["Content-Type"] == "text/javascript"
    for path in ("/static/../routes.py", "/static/%2e%2e/routes.py", "/static/lib", "/static/none.js"):
        assert anonymous.get(path).status_code == 404


def test_a_test_key_sees_nothing_live(database, client, make_client, services):
    services.dispatcher.nodes = ["http://ann:secret@node.example:6800"]
    store_scrape(database, "https://shop.example", {"/terms": ("terms", "# Terms")})
    client.post("/api/jobs", json={"url": "shop.example"})
    tester = make_client(sandbox=True)

    live, sandboxed = client.get("/dashboard/state").json, tester.get("/dashboard/state").json
    assert (live["consoles"], live["jobs"]["pending"]) == (["http://node.example:6800"], 1)
    assert (sandboxed["consoles"], sandboxed["jobs"]["total"], sandboxed["oldest_pending_seconds"]) == ([], 0, 0)
    assert client.get("/dashboard/pages/1").json["tree"] == [{"tag": "h1", "children": ["Terms"]}]
    assert tester.get("/dashboard/pages/1").status_code == 404
    assert client.get("/dashboard/pages/1?version=9").status_code == 404
