"""A small made-up shop that is served from these files, with no network."""

from functools import cache
from importlib.resources import files
from string import Template

DEMO_URL = "https://demo.shopcrawl.example"

HTML = "text/html; charset=utf-8"
# Path to file name and title.
PAGES = {
    "/": ("home", "Loose-leaf tea, picked and packed in small lots"),
    "/pages/delivery": ("delivery", "Delivery information"),
    "/pages/contact": ("contact", "Contact us"),
    "/pages/faq": ("faq", "Frequently asked questions"),
    "/pages/about": ("about", "Our story"),
    "/policies/terms-of-service": ("terms", "Terms of service"),
    "/policies/privacy-policy": ("privacy", "Privacy policy"),
    "/policies/refund-policy": ("refunds", "Returns and refunds"),
    "/products/smoked-oolong": ("oolong", "Smoked oolong"),
    "/products/shipping-container-caddy": ("caddy", "Shipping container tea caddy"),
}


def answer(path: str, origin: str = DEMO_URL) -> tuple[int, str, bytes]:
    """The status, media type and body for a path."""
    path = path.partition("?")[0]
    if path == "/robots.txt":
        return 200, "text/plain", f"User-agent: *\nDisallow: /cart\nSitemap: {origin}/sitemap.xml\n".encode()
    if path == "/sitemap.xml":
        entries = "".join(f"<url><loc>{origin}{page}</loc><changefreq>weekly</changefreq></url>" for page in PAGES)
        sitemap = f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'
        return 200, "application/xml", sitemap.encode()
    name, title = PAGES.get(path, ("missing", "Page not found"))
    page = Template(_file("layout")).substitute(title=title, url=origin + path, main=_file(name))
    return 200 if path in PAGES else 404, HTML, page.encode()


@cache
def _file(name: str) -> str:
    return files(__name__).joinpath("pages", f"{name}.html").read_text(encoding="utf-8")
