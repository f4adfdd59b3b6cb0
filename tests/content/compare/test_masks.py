import json
import random

import pytest

from shopcrawl import compare
from shopcrawl.content.compare.masks import Newcomers, NoiseMask, find_noise

PAGE = "# Shipping\n\nWe deliver within 3 days for 4.90 €.\n\n## More\n\n{}\n\nAt most 5 parcels for each order."


def pages(template, *values):
    return [PAGE.format(template.format(*(value if isinstance(value, tuple) else [value]))) for value in values]


@pytest.mark.parametrize(
    ("template", "first", "second", "later"),
    [
        ("{} queries in {} seconds", (34, "0.512"), (34, "0.498"), (41, "1.20")),
        ("{} queries. {} seconds.", (34, "0.512"), (34, "0.498"), (41, "1.203")),
        ("Seite in {} ms erzeugt", 51, 49, 120),
        ("{} people watched this today", 6, 9, 112),
        ("{} sold in the last 24 hours", 6, 9, 12),
        ("{} Personen sehen sich das gerade an", 6, 9, 12),
        ("Сейчас на сайте: {}", 6, 9, 12),
        ("現在{}人が閲覧中", 6, 9, 12),
        ("ผู้เข้าชม {} คน", 6, 9, 12),
        ("Visitors\n\n{}", "10,233", "10,234", "11,002"),
        ("Free shipping over €50. {} people are online.", 6, 9, 12),
        ("What is {}?", "3 + 4", "3 + 9", "8 - 2"),
        ("{} =", "seven + 2", "1 × four", "12 − 3"),
        ("What is {}?", "three plus four", "two plus four", "nine minus one"),
        ("Request {}", "8f3a9c01d2", "b7e2210aa4", "00c1d9e8f7"),
        ("Generated {}", "2025-01-02 14:03:22", "2025-01-02 14:03:25", "2025-02-09 08:00:01"),
        ("{}", "“Lovely tea!” – Anna", "“Well packed, thanks.” – Tom", "“My favourite shop” – Ida"),
        ("{}\n\n{}", ("Wunderbarer Tee!", "Anna"), ("Gut verpackt.", "Tom"), ("Gerne wieder", "Ida")),
        ("Tip of the day: {}", "warm the pot", "use soft water", "never boil sencha"),
        ("{} online\n\n{}", (6, "Lovely tea!"), (9, "Well packed."), (12, "My favourite shop")),
    ],
)
def test_noise_of_two_loads_covers_the_next_and_nothing_else(template, first, second, later):
    first, second, later = pages(template, first, second, later)
    stored = json.dumps([mask._asdict() for mask in find_noise(first, second)])
    masks = [NoiseMask(**mask) for mask in json.loads(stored)]
    for _ in ("on trial", "confirmed"):
        newcomers = Newcomers(first, later, masks)
        newcomers.check(second)
        masks = [*(mask for mask in masks if mask.kind == "values"), *(newcomers.masks() or masks)]
    assert (compare(first, later).level, compare(first, later, masks).level) == ("wording", "cosmetic")
    for old, new in (("3 days", "4 days"), ("4.90", "5.90"), ("5 parcels", "6 parcels"), ("More", "More\n\nNo cups.")):
        assert compare(first, later.replace(old, new), masks).level == "wording"


def test_a_line_that_was_never_seen_to_rotate_is_wording():
    first, second, fee = pages("{}", "Lovely tea!", "Well packed.", "A restocking fee now applies.")
    masks = find_noise(first, second)
    assert [compare(first, new, masks).level for new in (second, fee)] == ["cosmetic", "wording"]


def test_a_load_that_lacks_the_place_does_not_make_a_line_rotate():
    first, second, fee = pages("{}", "Lovely tea!", "Well packed.", "A restocking fee now applies.")
    newcomers = Newcomers(first, fee, find_noise(first, second))
    newcomers.check("# Shipping")
    assert (bool(newcomers), newcomers.masks()) == (True, [])


def test_a_link_that_differs_at_each_load_is_noise_until_it_leads_to_a_new_host():
    targets = ("chat.example/s/a81f", "chat.example/s/07bc", "chat.example/s/99d2", "pay.example/s/99d2")
    first, second, *later = pages("[Chat with us](https://{})", *targets)
    masks = find_noise(first, second)
    assert [*map(str, masks)] == ["the target of the link “chat with us”"]
    assert [compare(first, new, masks).level for new in later] == ["cosmetic", "wording"]


TERMS = [
    "Shipping costs {} €",
    "Only ₹{} today",
    "Doprava {} Kč",
    "Fee: {} AED",
    "Shipping: {}.90",
    "Save {}%",
    "Up to {} kg",
    "Keep it for {} days",
    "Allow {} full working days",
    "A {}-day trial",
    "Binnen {} Werktagen",
    "В течение {} дней",
    "{}営業日以内",
    "{}个工作日",
    "خلال {} يومًا",
    "Allow {}-30 days",
    "Cooling-off (days): {}",
    "Days to decide\n\n{}",
    "Order by {}:00",
    "Ends {} December",
    "Ends {}.12.2025",
    "Call 020 7946 00{}",
    "Call [us](tel:+4420794600{})",
    "Write to team{}@tea.example",
    "VAT DE1366959{}",
    "Lindenstraße {}, 10115 Berlin",
    "| Zone 1 | {} |",
]


@pytest.mark.parametrize("template", TERMS)
def test_a_term_is_never_masked(template):
    first, second = pages(template, *random.Random(template).sample(range(11, 24), 2))
    assert find_noise(first, second) == []
    rotating = pages("{}", "Lovely tea!", "Well packed.")
    assert compare(rotating[0], first, find_noise(*rotating)).level == "wording"
    assert find_noise(rotating[0], first) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pages("We {} accept opened tea.", "do", "do not"),
        pages("{}", "Keep it for thirty days", "Two weeks to decide"),
        pages("{}", "", "Warning: the cache is full"),
        ("# Terms\n\nSomething went wrong.", "# Terms\n\nGerman law applies."),
        (PAGE, PAGE),
    ],
)
def test_an_edit_or_an_error_is_no_noise(first, second):
    assert find_noise(first, second) == []


def test_a_mask_spares_the_other_numbers_of_its_line_and_its_twin_elsewhere():
    first, second, limit = pages("Limit {} per customer, {} left", (5, 17), (5, 16), (2, 16))
    assert compare(first, limit, find_noise(first, second)).level == "wording"
    first, second, twin = pages("{} boxes\n\nA crate holds\n\n{} boxes", (17, 5), (16, 5), (16, 6))
    assert compare(first, twin, find_noise(first, second)).level == "wording"


def test_a_new_stamp_beside_noise_is_a_date():
    first, second, later = pages("{} online\n\nStand: {}", (6, "1.3.2024"), (9, "1.3.2024"), (7, "2.3.2024"))
    assert compare(first, later, find_noise(first, second)).level == "date"


def test_a_mask_says_what_it_covers():
    first, second = pages("{} online\n\n{}", (6, "Lovely tea!"), (9, "Well packed."))
    assert [str(mask) for mask in find_noise(first, second)] == [
        "“… online”",
        "the text after “… online” and before “At most … parcels for each order.”",
    ]


@pytest.mark.parametrize(
    ("template", "loads"),
    [
        ("[here](https://tea.example/chat/{}) and [here](https://tea.example/terms-2024.pdf)", ("1f3", "2f3", "3f3")),
        ("[here](https://{}.example/terms-2024.pdf)", ("north", "south", "south")),
    ],
)
def test_a_links_mask_hides_no_new_file(template, loads):
    first, second, later = pages(template, *loads)
    masks = find_noise(first, second)
    assert compare(first, later, masks).level == "cosmetic"
    assert compare(first, later.replace("2024", "2025"), masks).level == "wording"
