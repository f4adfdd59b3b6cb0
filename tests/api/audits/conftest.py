import pytest

from tests.support.audits import run_audit


@pytest.fixture(autouse=True)
def local_network(own_settings, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.1/32")


@pytest.fixture
def start(client):
    """Make a project and start its crawl. Gives the project's path and a Deferred for the run's end."""

    def start(url, client=client, **options):
        project = client.post("/api/v1/projects", json={"url": url, "pagespeed": False, **options}).json
        path = f"/api/v1/projects/{project['id']}"
        return path, run_audit(crawl=client.post(f"{path}/crawls").json["last_crawl"]["id"])

    return start
