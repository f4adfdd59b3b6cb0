import pytest

from shopcrawl.audit.thresholds import Thresholds
from tests.audit.page_cases import WALL, A, B, alternates, body, robots
from tests.audit.site_cases import chain, everywhere, variants
from tests.audit.sites import BUY, INFO, ORIGIN, Shop, failure, link, page, product, prose, redirect, status

FOOTER = "".join(link(href, text) for href, text in {"/": "Home", **INFO}.items())


def found(shop):
    return sorted((issue.type, issue.url.removeprefix(ORIGIN)) for issue in shop.audit())


def types(shop):
    return {issue.type for issue in shop.audit()}


def test_a_clean_shop_reports_nothing():
    assert Shop(sitemap=("/", "/a", "/lamp", *INFO)).audit() == []


def test_copies_later_pages_and_a_short_contact_page_raise_nothing():
    same = {"title": "All lamps | Lamp House", "description": "All of our lamps. " * 4, "text": prose(1)}
    pages = {
        "/a": page(**same, body=link("/a?sort=price") + link("/a?page=2") + link("/a/3")),
        "/a?sort=price": page(**same, canonical=A),
        "/a?page=2": page(**same),
        "/a/3": page(**same | {"text": "Two more"}, head='<link rel="prev" href="/a?page=1">', body=link("/a")),
        "/a?page=1": page(**same, canonical=A),
        "/contact": page(text="Write to help@shop.example."),
    }
    assert found(Shop(pages)) == []


def test_a_noindex_page_is_only_noted():
    hidden = page(head='<meta name="robots" content="noindex, nofollow">', text="", h1="", description="")
    assert found(Shop({"/a": hidden})) == [("nofollow_page", "/a"), ("noindex", "/a")]


def test_a_redirect_is_no_duplicate_of_its_target():
    assert found(Shop({"/a": redirect("/lamp")})) == [("link_to_redirect", "/"), ("redirect", "/a")]


def test_versions_for_two_countries_are_no_duplicates():
    entries = ("en-GB", A), ("en-US", B), ("x-default", A)
    version = alternates(*entries, title="The same title", text=prose(1))
    assert found(Shop({"/a": version, "/b": version})) == []


def test_each_duplicate_is_reported_and_names_another():
    same = page(title="The same title", body=link("/b"))
    issues = Shop({"/a": same, "/b": same}).audit()
    assert [(issue.url, issue.details) for issue in issues] == [
        (A, f"The same title as {B}"),
        (B, f"The same title as {A}"),
    ]


def test_a_wall_gets_no_page_checks():
    assert found(Shop({"/a": status(200, WALL)})) == [("bot_wall", "/a")]


def test_a_fault_of_the_template_is_reported_once_with_a_count():
    (issue,) = everywhere(page(drop=["x-content-type-options"])).audit()
    assert (issue.type, issue.count) == ("missing_nosniff", 7)
    assert "7 URLs" in issue.details


def test_a_fault_of_a_few_pages_is_reported_on_each_up_to_the_threshold():
    pages = dict.fromkeys(["/a", "/faq"], page(drop=["viewport"]))
    assert found(Shop(pages)) == [("missing_viewport", "/a"), ("missing_viewport", "/faq")]
    assert [issue.count for issue in Shop(pages, limits=Thresholds(template_pages=2)).audit()] == [2]


def test_a_fault_of_one_page_is_not_hidden_by_the_templates():
    shop = everywhere(page(footer=FOOTER + link("http://[footer")))
    shop.pages["/faq"] = page(footer=FOOTER + link("http://[footer"), body=link("http://[own"))
    assert sorted(issue.count for issue in shop.audit()) == [1, 7]


def test_types_that_clients_know_are_reported_for_each_page():
    issues = everywhere(page(footer=FOOTER + link("/gone") + '<img src="data:," width="9" height="9">')).audit()
    assert sorted(issue.type for issue in issues) == ["404"] + ["broken_link"] * 7 + ["missing_alt"] * 7


@pytest.mark.parametrize(
    "shop", [Shop({"/b": page()}, sitemap=("/b",)), Shop({"/terms": status(404)}), chain(4)], ids=range(3)
)
def test_a_partial_crawl_calls_nothing_missing(shop):
    absences = {"orphan_page", "missing_terms_page", "deep_page"}
    assert types(shop) & absences
    shop.crawl["complete"] = False
    assert not types(shop) & absences


def test_nothing_is_called_missing_when_the_start_page_cannot_be_read():
    assert types(
        Shop(
            {
                "/": failure("timeout"),
                "/lamp": product(),
            },
            sitemap=("/lamp",),
        )
    ) == {"timeout", "broken_link"}


def test_a_site_that_does_not_sell_gets_no_shop_issues():
    broken = '<script type="application/ld+json">{</script>'
    pages = {"/a": body(broken), "/lamp": page(), "/terms": page(footer=link("/"))}
    assert found(Shop(pages)) == []
    assert found(Shop(pages | {"/lamp": product()})) == [("json_ld_invalid", "/a")]


@pytest.mark.parametrize("text", ["Shipping & Returns", "Returns and delivery"])
def test_one_page_may_cover_two_topics(text):
    others = "".join(link(href, name) for href, name in INFO.items() if href not in ("/shipping", "/returns"))
    shop = everywhere(page(footer=others + link("/") + link("/lamp") + link("/pages/7", text)))
    shop.pages |= {"/lamp": page(body=BUY, footer=link("/")), "/pages/7": page(footer=link("/"))}
    assert types(shop) == {"product_schema_missing"}


def test_a_catalogue_by_query_is_no_filter_trap():
    assert "faceted_url_trap" not in types(variants("artikel="))
    assert "faceted_url_trap" in types(variants("x=", h1="Lamps"))


def test_a_loop_is_reported_where_visitors_enter_it():
    issues = found(Shop({"/a": redirect("/b"), "/b": redirect("/a")}))
    assert [issue for issue in issues if issue[0] == "redirect_loop"] == [("redirect_loop", "/a")]
    assert ("broken_link", "/") in issues


def test_a_second_run_gives_the_same_issues_in_the_same_order():
    shop = Shop({"/a": body(link("/x") + link("/y") + link("/b")), "/b": robots("noindex")}, sitemap=("/b", "/z"))
    assert shop.audit() == shop.audit() != []
