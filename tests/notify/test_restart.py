from standardwebhooks import Webhook

from tests.support.receiver import Receiver
from tests.support.service import Service, wait_for
from tests.support.shop import demo_pages


def test_a_receiver_that_was_down_gets_every_event_across_a_restart(database, serve_site, tmp_path):
    shop, receiver = serve_site(demo_pages()), Receiver(refuses=lambda payload: True)
    hook = serve_site({"/hook": receiver})
    with Service(tmp_path) as service:
        endpoint = service.client.post("/api/endpoints", json={"url": f"{hook.url}/hook"}).json()
        service.finished(service.submit(shop.url))
        shop.pages["/policies/refund-policy"] = shop.pages["/policies/refund-policy"].replace("30 days", "14 days")
        service.finished(service.submit(shop.url))
        wait_for(lambda: len(receiver.refused) >= 2)

    receiver.refuses = lambda payload: False
    with Service(tmp_path) as service:
        wait_for(lambda: service.client.get(f"/api/endpoints/{endpoint['id']}").json()["pending"] == 0)
        assert endpoint["secret"] not in service.log

    assert sorted(receiver.types) == ["job.completed", "job.completed", "page.changed"]
    messages = [Webhook(endpoint["secret"]).verify(*request) for request in receiver.accepted]
    [change] = (message["data"] for message in messages if message["type"] == "page.changed")
    assert [fact["sentence"] for fact in change["facts"]] == ["return window: 30 to 14 days"]
