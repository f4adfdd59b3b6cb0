"""Keeps the first scrape after an upgrade from reporting what only the newer rules see.

With extractor version 1, a parameter such as `?sid=agb` was removed whatever its value. So such a page was either
not found, or stored under its URL without the parameter.
"""

from shopcrawl.content.snapshots import is_by_this_extractor, recipe_of, without_template
from shopcrawl.shops.findings import EDITED, KnownPage, Reading, ReadingRules
from shopcrawl.shops.scope import ShopScope
from shopcrawl.urls.normalise import without_ambiguous_parameters


def is_first_since_upgrade(live: list[KnownPage]) -> bool:
    """Then a page that is new to the store has most likely been found by better rules, and not added by the shop."""
    # The footer is read even while all other pages fail.
    pages = [page for page in live if page.source_type != "footer"] or live
    return bool(pages) and not any(is_by_this_extractor(page.recipe) for page in pages)


def has_other_rules(page: KnownPage, rules: ReadingRules) -> bool:
    """Whether the page was last read by another extractor, or with other ignore rules or another render option."""
    return without_template(page.recipe.removesuffix(EDITED)) != recipe_of(rules.ignored, render=rules.render)


def version_1_keys(readings: list[Reading], live: list[KnownPage], scope: ShopScope) -> dict[str, str]:
    """By URL, the keys that version 1 gave differently. Empty once a later version has stored a page of the shop."""
    if not is_first_since_upgrade(live):
        return {}
    keys = {reading.url: scope.key(without_ambiguous_parameters(reading.url)) for reading in readings}
    return {url: key for url, key in keys.items() if key != scope.key(url)}
