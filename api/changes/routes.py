from falcon import App

from api.services import Services


def add_routes(app: App, services: Services) -> None:
    pass
