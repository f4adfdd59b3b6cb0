"""Wires the routes."""

from api import login
from api.audits import routes as audits
from api.changes import routes as changes
from api.dashboard import routes as dashboard
from api.frame.application import Application
from api.frame.compression import Compression
from api.services import Services


def create_app(services: Services) -> Application:
    app = Application(services, [Compression()])
    for part in (login, audits, changes, dashboard):
        part.add_routes(app, services)
    return app
