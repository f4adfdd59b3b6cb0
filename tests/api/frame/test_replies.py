import gzip
import json

from falcon import Response
from hypothesis import given
from hypothesis import strategies as st

from api.frame.replies import send_json


@given(st.dictionaries(st.text(), st.lists(st.none() | st.text() | st.just("x" * 40_000), max_size=5), min_size=1))
def test_a_streamed_reply_is_the_same_json(lists):
    resp = Response()
    send_json(resp, {name: iter(entries) for name, entries in lists.items()})
    assert json.loads(resp.data or b"".join(resp.stream)) == lists


def test_gzip_is_used_when_accepted_also_for_streams_and_errors(client):
    client.post("/api/jobs/batch", json={"urls": [f"shop{number}.example" for number in range(600)]})
    for path in ("/healthz", "/api/jobs", "/api/nothing"):
        plain = client.get(path).content
        for accepted in ("gzip", "br, GZIP;q=0.5", "*"):
            reply = client.get(path, headers={"Accept-Encoding": accepted})
            assert (reply.headers["Content-Encoding"], reply.headers["Vary"]) == ("gzip", "Accept-Encoding")
            assert gzip.decompress(reply.content) == plain
        for refused in ("identity", "br", "*, gzip; q=0.0"):
            assert client.get(path, headers={"Accept-Encoding": refused}).content == plain
