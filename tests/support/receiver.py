"""A webhook receiver for `serve_site`."""

import json

from tests.support.site import Reply


class Receiver:
    """Refuses whatever `refuses(payload)` is true for, and keeps the rest."""

    def __init__(self, refuses=lambda payload: False):
        self.refuses = refuses
        self.refused = []
        self.accepted = []

    def __call__(self, request):
        refused = self.refuses(json.loads(request.body))
        (self.refused if refused else self.accepted).append((request.body, dict(request.headers)))
        return Reply(status=503 if refused else 200)

    @property
    def types(self):
        return [json.loads(body)["type"] for body, _ in self.accepted]
