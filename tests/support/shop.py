"""Shops for `serve_site`."""

from shopcrawl import demo
from tests.support.site import Reply

INFO_PAGES = {
    "/pages/delivery": "shipping",
    "/pages/contact": "contacts",
    "/pages/faq": "faq",
    "/policies/terms-of-service": "terms",
    "/policies/privacy-policy": "terms",
    "/policies/refund-policy": "terms",
}


def demo_pages():
    """The demo shop's HTML by path, which a test can edit, and its robots.txt and sitemap."""

    def for_this_host(request):
        status, media_type, body = demo.answer(request.path, request.server.url)
        return Reply(body, status, media_type)

    pages = {path: demo.answer(path, "")[2].decode() for path in demo.PAGES}
    return pages | {"/robots.txt": for_this_host, "/sitemap.xml": for_this_host}


def page(title, main="", links=None, head=""):
    """A plain page; `links` maps the footer's targets to their texts."""
    footer = "".join(f'<a href="{target}">{text}</a>' for target, text in (links or {}).items())
    return (
        f"<!doctype html><html><head><title>{title}</title>{head}</head>"
        f"<body><main><h1>{title}</h1>{main}</main><footer>{footer}</footer></body></html>"
    )
