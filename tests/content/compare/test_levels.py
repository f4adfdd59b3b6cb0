import random
import re

import pytest

from shopcrawl import compare, read_page

TERMS = """# Terms of sale

Last updated: 3 March 2024

1. You may return goods within **30 days**. Opened tea is not refunded.
2. Delivery costs €4.90, or $12.50 abroad, and takes 2-4 days.

24. Dezember

| Zone | Up to 1.5 kg | Express |
| --- | --- | --- |
| Zone 1 | 4.90 € | not offered |
| Zone 2 | 1 250 ₽ | £7.25 |

- Order by 18 December 2024, 14:00. Orders placed over 60 days ago are not exchanged.

Write to [us](mailto:help1@tea.example) or [sales@tea.example](mailto:sales@tea.example).
Call [030 901820](tel:+4930901820) or [the depot](tel:+4940555123).

送料は550円です。返品は14日以内。
"""
EDITS = {
    "digit": (r"\d", lambda old, pick: pick([*"0123456789".replace(old, ""), "", old * 2])),
    "decimal point": (r"(?<=\d)\.\d", lambda old, pick: pick([old[1], f"{old[1]}.", f" {old[1]}"])),
    "new decimal point": (r"(?<=\d)(?=\d)", lambda old, pick: pick(".,")),
    "currency": (r"[€$£₽]", lambda old, pick: pick([*"€$£¥".replace(old, ""), ""])),
    "no not": (r"not ", lambda old, pick: ""),
    "not": (r"(?<=\w) (?=\w)", lambda old, pick: " not "),
    "target": (r"(?<=mailto:)\w|(?<=tel:\+)\d|\w(?=\))", lambda old, pick: "7"),
}


@pytest.mark.parametrize("name", EDITS)
def test_any_small_edit_is_wording_also_beside_a_new_stamp_and_new_styles(name):
    pattern, edited = EDITS[name]
    chance, start = random.Random(name), TERMS.index("1. You")
    places = list(re.compile(pattern).finditer(TERMS, start))
    assert places
    for place in places:
        new = TERMS[: place.start()] + edited(place[0], chance.choice) + TERMS[place.end() :]
        restyled = new.replace("**", "").replace("# ", "## ").replace("3 March 2024", "9 May 2025")
        assert compare(TERMS, new).level == compare(restyled, TERMS).level == "wording", new


def test_any_styling_of_words_is_cosmetic():
    chance = random.Random(1)
    styles = ["**{}**", "*{}*", "_{}_", "[{}](https://tea.example/a_(b)?t=1)", "“{}”", " {}\u00a0", "{}", "{}"]
    for _ in range(50):
        new = re.sub(r"(?<= )[a-z]+(?= )", lambda word: chance.choice(styles).format(word[0]), TERMS)
        assert compare(TERMS, new).level == "cosmetic", new


def test_any_markdown_gets_the_same_level_in_both_directions():
    chance = random.Random(2)
    pieces = [*"[]()*_\\|#-~<>:. \n\t'1٣²©", "](mailto:", "Updated ", "3 May 2024", " days ago", "İ", "日前", "&#0;"]
    for _ in range(1000):
        old, new = ("".join(chance.choices(pieces, k=chance.randrange(12))) for _ in range(2))
        assert compare(old, new) == compare(new, old)
        assert compare(old, old).level == "none"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[Returns](http://tea.example/returns)", "[Returns](https://tea.example/de/returns/?t=17#item-2055)"),
        ("See [http://tea.example/a](http://tea.example/a).", "See https://www.tea.example/a/."),
        ("## Returns", "**Returns**"),
        ("RETURNS AND REFUNDS", "Returns and refunds"),
        ("**Returns:**Within 30 days", "Returns: Within 30 days"),
        ('It\'s "final" - see "clause 5"', "It’s « final » – see ‘clause 5’"),
        ("One sentence. Another.", "One sentence.\n\n---\n\n> Another."),
        ("- Tea\n- Cups", "• Tea  \n• Cups"),
        ("1\\. Scope", "### 1. Scope"),
        ("1 000 €, 030 123456", "1000€, 030 12 34 56"),
        ("Wider\u00adruf &amp; Rückgabe", "Widerruf & Ru\u0308ckgabe"),
        ("help@tea.example", "[help@tea.example](mailto:Help@tea.example?subject=Hi)"),
        ("030 901820", "[030 901820](tel:+49-30-901820)"),
        ("| A | B |\n| --- | --- |\n| 1 | 2 |", "|  |  |\n|:--|--:|\n| **A** | **B** |\n| 1 | 2 |"),
    ],
)
def test_typography_and_respelled_link_targets_are_cosmetic(old, new):
    assert compare(old, new).level == "cosmetic"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("4.90 €", "49.0 €"),
        ("1,000 €", "1.000 €"),
        ("Zone 1 4.90 €", "Zone 14.90 €"),
        ("Sizes 1, 5", "Sizes 1,5"),
        ("+ 2.00 EUR", "- 2.00 EUR"),
        ("-5%", "5%"),
        ('Up to 5" long', "Up to 5' long"),
        ("4.90 €", "~~4.90 €~~"),
        ("| Tea | ✓ | |", "| Tea | | ✓ |"),
        ("| Tea | ✓ |", "| Tea | ✗ |"),
        ("Tea, cups and pots", "Tea cups and pots"),
        ("the Goods", "the goods"),
        ("One.\n\nTwo.", "Two.\n\nOne."),
        ("[Mail us](mailto:a@tea.example)", "Mail us"),
        ("[A](mailto:a@t.example) [B](mailto:b@t.example)", "[A](mailto:b@t.example) [B](mailto:a@t.example)"),
        ("See www.tea.example/a", "See www.tea.example/b"),
        ("", "Text"),
    ],
)
def test_anything_else_is_wording(old, new):
    assert compare(old, new).level == "wording"


def test_words_that_become_a_link_like_another_are_cosmetic():
    text = "Track [here](https://post.example/). Return {}."
    assert compare(text.format("here"), text.format("[here](https://tea.example/returns)")).level == "cosmetic"


def linking(*targets):
    return "\n\n".join(f"Start [here](https://{target})." for target in targets)


@pytest.mark.parametrize(
    ("old", "new", "level"),
    [
        (["tea.example/returns"], ["portal.example/returns"], "wording"),
        (["tea.example/returns"], ["tea.example.pay.example/returns"], "wording"),
        (["tea.example/returns"], ["tea.example@pay.example/returns"], "wording"),
        (["tea.example/terms-2024.pdf"], ["tea.example/terms-2025.pdf"], "wording"),
        (["tea.example/get.php?f=terms.pdf"], ["tea.example/get.php?f=fees.pdf"], "wording"),
        (["tea.example/terms"], ["tea.example/terms.pdf"], "wording"),
        (["tea.example/dl?file=terms-2024.pdf&lang=de"], ["tea.example/dl?file=terms-2025.pdf&lang=de"], "wording"),
        (["tea.example/index.php?id_attachment=3"], ["tea.example/index.php?id_attachment=9"], "wording"),
        (["chat.example/send?phone=442079460958"], ["chat.example/send?phone=442079460111"], "wording"),
        (["wa.me/442079460958"], ["wa.me/442079460111"], "wording"),
        (["forms.example/d/1FAIpQ/view"], ["forms.example/d/1Xk9Zr/view"], "wording"),
        (["tea.example/page.php?id=4"], ["tea.example/page.php?id=7"], "wording"),
        (["tea.example/a", "post.example/b"], ["post.example/b", "tea.example/a"], "wording"),
        (["tea.example/a", "post.example/b"], ["tea.example/a", "tea.example/b2"], "wording"),
        (["tea.example/returns"], ["www.tea.example/pages/refunds"], "cosmetic"),
        (["tea.example/contact"], ["help.tea.example/"], "cosmetic"),
        (["tea.example/v17/Terms.pdf"], ["cdn.tea.example/v18/terms.pdf?t=2"], "cosmetic"),
        (["tea.example/a", "tea.example/b"], ["leaf.example/a", "leaf.example/b"], "cosmetic"),
        (["tea.example/a", "leaf.example/b"], ["leaf.example/a", "leaf.example/b"], "cosmetic"),
    ],
)
def test_a_link_that_leads_to_another_site_or_document_is_wording(old, new, level):
    assert compare(linking(*old), linking(*new)).level == level


def test_an_address_that_cloudflare_disguises_on_some_loads_is_no_new_wording():
    code = bytes([7, *(byte ^ 7 for byte in b"help@tea.example")]).hex()
    disguised = (
        f'<a href="/cdn-cgi/l/email-protection" class="__cf_email__" data-cfemail="{code}">[email protected]</a>'
    )
    old, new = (
        read_page(f"<main><h1>Contact</h1><p>Write to {address} at any time.</p></main>", "https://tea.example/contact")
        for address in ("help@tea.example", disguised)
    )
    assert compare(old.markdown, new.markdown).level in ("none", "cosmetic")
