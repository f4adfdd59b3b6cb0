"""Everything that is done with an audit, on a simulated shop."""

from tests.benchmarks.measuring import QuietService, simulator
from tests.support.service import wait_for

PRODUCTS = 2000
COMMANDS = (
    "audit-report {site}",
    "audit-report {site} --json",
    *(f"audit-report {{site}} --out report --format {name}" for name in ("csv", "jsonl", "html", "xlsx")),
    "audit-history {site}",
    "audit-schedule {site} weekly",
    "audit-mute {site} missing_alt",
)
READS = """
    / /trend /crawls /pages /pages?q=p1999 /pages/export /links /links?status=404 /links/export /issues /issues/export
    /page_changes /left_out /issue_types /issue_groups?type={type} /report.json /report.html /report.xlsx /sitemap.xml
""".split()
TABS = ("issues", "pages", "links", "changes", "graph", "crawls", "settings")


def time_audits(watch, scale):
    with simulator(products=PRODUCTS * scale) as [site]:
        watch.command("audit {site} --concurrency 16 --no-assets", "audit, first", site=site)
        with QuietService(watch.folder) as service:
            client = service.client
            project = client.get("/api/v1/projects").json()["projects"][0]["id"]
            path = f"/api/v1/projects/{project}"

            def crawl():
                client.post(f"{path}/crawls").raise_for_status()
                wait_for(lambda: _ended(client.get(f"{path}/crawls").json()["crawls"]) == 2, 900, pause=0.2)

            watch.once("API", "POST /api/v1/projects/{id}/crawls, to its end", crawl)
            wait_for(lambda: not service.runs())
            names = {"id": project, "type": client.get(f"{path}/issues").json()["issues"][0]["type"]}
            for view in READS:
                watch.get(service, "/api/v1/projects/{id}" + view.rstrip("/"), **names)
            for view in ("crawl_status", "visualization_data"):
                watch.get(service, f"/api/{view}?project={{id}}", **names)
            watch.screens(service, ["#/audits", *(f"#/audits/{{id}}/{tab}" for tab in TABS)], **names)
            watch.send(service, "POST", "/api/v1/projects/{id}/mutes", {"type": names["type"]}, **names)
            watch.send(service, "DELETE", "/api/v1/projects/{id}/mutes?type={type}", **names)
        for line in COMMANDS:
            watch.command(line, site=site)


def _ended(crawls):
    return sum(crawl["status"] == "completed" for crawl in crawls)
