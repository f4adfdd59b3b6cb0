"""Text that has the name, the place or the look of boilerplate. Each `{}` marks a value that a merchant may edit."""

import re
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopcrawl import read_page

MENU = "<ul>" + "".join(f"<li><a href=/c/{number}>Hats</a></li>" for number in range(5)) + "</ul>"
TEXT = """<h1>Terms</h1><p>We send every order within two working days, and you get a message with a tracking number
    as soon as it has left.</p><p>You may return unused goods within 30 days of their delivery.</p>"""
FEE = "We charge {} pounds for this service."
FRAMES = {
    "landmarks": f"<header>{MENU}</header><main>{{}}</main><footer>{MENU}© Example Shop</footer>",
    "plain": f"<div id=top>{MENU}</div><div id=c>{{}}</div><div id=end>{MENU}© Example Shop</div>",
}
ZONES = "<div class=swiper-slide><h3>Zone 1</h3><p>€{}.90</p><a href=/zones/1>Details</a></div>" * 3
DOCUMENTS = "<p><a href=/terms.pdf>Terms of {}</a></p>" * 5
LONG = f"<div class=a>{TEXT * 3}</div>"

RATES = "<select><option>Choose<optgroup label='Zone {}'><option>Austria: €{}<option>Chile: €{}</optgroup></select>"

AFTER_THE_TEXT = {
    "rates in a field": RATES,
    "rates in a form": f"<form>{RATES}<button>Show</button></form>",
    "rates in a label among fields": f"<form><label>Country {RATES}</label><label>Postcode <input></label></form>",
    "periods in a field": "<p>To <select><option>Austria, {} days<option>Chile, {} working days</select></p>",
    "rates in a picture": "<div><img src=r.png alt='Austria €{}, Chile €{}'></div>",
    "a picture that opens larger": "<a href=/large.png><img src=r.png alt='Delivery in {} days'></a>",
    "an address in a picture": "<p>Write to <img src=m.png alt=help{}@shop.example></p>",
    "tab names": "<ul class='nav nav-tabs'>" + "<li><a href=#a data-toggle=tab>Zone {}</a>" * 3 + "</ul>",
    "tabs in a nav": "<nav><button role=tab class=nav-link>Zone {}</button></nav><div role=tabpanel>Post</div>",
    "panel in a template": "<div><button>Returns in {}</button><template x-if=open><p>{} days.</p></template></div>",
    "shadow root": "<x-faq><template shadowrootmode=open><p>{} days.</p></template></x-faq>",
    "address for no scripts": "<noscript>help{}@shop.example</noscript>",
    "terms in a scrolling box": f"<textarea readonly>{FEE * 4}</textarea>",
    "handle with no question mark": "<div><button>Returns in {}</button><div hidden>Yes</div></div>",
    "handle over a panel that a linked sheet hides": f"<div><button>Fee {{}}</button><div>{FEE}</div></div>",
    "questions named menu": "<div class=faq-menu>"
    + "<a href=#1>How do I pay for an order?</a><p>{}</p>" * 3
    + "</div>",
    "accordion in a form": f"<form><input type=checkbox><label>Why {{}}?</label><div hidden>{FEE * 2}</div></form>",
    "table named products": "<table class=products>"
    + "<tr><td><a href=//post.example>Carrier</a><td>€{}" * 3
    + "</table>",
    "rates in a slider": f"<div class=swiper>{ZONES}</div>",
    "rates in product cards": "<ul class=product-grid><li class=product-card><p>€{}.90, 2-3 days</ul>",
    "call-out with a link": f"<aside><h3>Note</h3><p>{FEE} See <a href=/r>returns</a>.</p></aside>",
    "footnote named footer": "<div class=rates><div>UK 4</div><div class=rates__footer>Islands: {}</div></div>",
    "footer with links": f"<footer><p>{FEE} See <a href=/a>a</a>, <a href=/b>b</a> and <a href=/c>c</a>.</p></footer>",
    "dated footer": "<footer>Version {} of 2 May 2026. © Example Shop</footer>",
    "rates in a pop-up": "<div class=modal><h2>Rates</h2><table><tr><td>UK<td>{}<tr><td>EU<td>5</table></div>",
    "tooltip": "<p>Free post <span role=tooltip>over {} pounds</span></p>",
    "closed tooltip": "<p>Post.</p><x-tooltip hidden><p>Islands cost {} more</p></x-tooltip>",
    "marquee": "<marquee>No deliveries until {} May</marquee>",
    "time limit": "<p>Cancel your order within 2 hours {} minutes.</p>",
    "price beside a field": "<div>Free over €{} <input name=postcode></div>",
}
PAGES = {
    **{name: TEXT + html for name, html in AFTER_THE_TEXT.items()},
    "links as the content": "<h1>Legal</h1><nav>" + "<a href=/l>Policy {}</a>" * 12 + "</nav>",
    "document above the heading": f"<p><a href=/terms.pdf>Terms of {{}}</a></p>{TEXT * 2}",
    "documents": f"{LONG}<div>{DOCUMENTS}</div>",
    "short last section": f"{LONG}<div class=b><h2>Returns</h2><p>{FEE}</p></div>",
    "short last paragraph": f"{LONG}<div class=b><p>{FEE}</p></div>",
    "date beside the text": f"{LONG}<div class=b>Last updated: {{}} May 2026</div>",
    "only an address": "<div><h1>Contact</h1><p>Visit.</p></div><aside>{} High Street<br>London N1 9GU</aside>",
    "address among social links": "<h1>Contact</h1><nav><a href=mailto:a{}@b.example>a{}@b.example</a></nav>",
    "arabic": "<h1>الشحن</h1><button>هل تشحنون خلال {} أيام؟</button><p>نعم</p>",
    "japanese": f"<div class=a><h1>配送</h1><p>{'三営業日以内に発送いたします。' * 12}</p></div>"
    "<div class=b><h2>返品</h2>返品は到着後{}日以内にご連絡ください。</div>",
}
NAMES = "social-media-policy newsletter share related cookie ratings popup recommendations upsell sidebar countdown"


def markdown(html):
    return read_page(html, "https://shop.example/terms").markdown


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("page", PAGES)
def test_every_value_is_kept(page, frame):
    assert markdown(FRAMES[frame].format(PAGES[page].replace("{}", "17"))).count("17") >= PAGES[page].count("{}")


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("name", NAMES.split())
def test_a_clause_is_kept_whatever_its_class(name, frame):
    clause = f"<div class={name}><h2>Fees</h2><p>{FEE.format(17)}</p></div>"
    assert FEE.format(17) in markdown(FRAMES[frame].format(TEXT + clause))


def test_a_section_after_a_landmark_that_closed_early_is_kept():
    assert FEE.format(17) in markdown(f"<main>{TEXT}</main><section><h2>Fees</h2><p>{FEE.format(17)}</p></section>")


def test_a_frame_left_open_in_noscript_does_not_swallow_the_page():
    assert markdown("<head><noscript><iframe src=/count /></noscript></head><h1>Terms</h1>") == "# Terms"


@pytest.mark.parametrize(
    "html",
    [
        "<p>Last updated: <script>document.write(new Date().toDateString())</script>Sat Jan {} 2027</p>",
        "<p>Last updated: <span id=d>1/{}/2027</span></p><script>$('#d').text(new Date().toString())</script>",
        "<p>Prices as of today, {} January 2027</p>",
        "<p>今日は2027年1月{}日です</p>",
        "<div><h2>Our picks</h2><template><p>{{{{ name }}}} {}</p></template></div>",
        "<div class=swiper><a href=/hat><img src=h.png>Hat {} £9, ships in 2 days</a></div>",
        "<a href=/hat><img src=h.png alt='Hat of the week, £{}'></a>",
        "<img src=/i/IMG_20270101_10000{0}.jpg alt='IMG 20270101 10000{0}'>",
        "<img src=team.jpg alt='Our team of {} in front of the workshop, on a sunny day.'>",
        "<form action=/cart/add><select><option>Small, £{}<option>Large, £9</select></form>",
        "<form><select><option>Within {} days<option>More than 14 days ago</select><input></form>",
        "<select><option>0{}/01/2027 Monday<option>05/01/2027 Tuesday</select>",
        "<form><select><option>Mon 0{} Jan - 4.90 €<option>Tue 05 Jan - 4.90 €</select></form>",
        "<select><option>{}. März: 4,90 €<option>5. März: 4,90 €</select>",
        "<img src=b.png style='display:none' alt='Free shipping over {}0 €'>",
        "<form action='/?add-to-cart=3'><select><option>{}5 €<option>50 €</select></form>",
        "<form><select><option>Hats<option>Caps<option>Bags<option>Gifts under £{}</select></form>",
    ],
)
def test_what_only_looks_like_an_edit(html):
    assert markdown(TEXT + html.format(2)) == markdown(TEXT + html.format(3))


@pytest.mark.parametrize("frame", FRAMES)
def test_a_picture_that_is_all_a_page_has_gives_its_alt_text(frame):
    logo, text = "<img src=l.png alt='Example Shop, hats since long ago'>", "We do not deliver to any island."
    html = FRAMES[frame].format(f"{logo}<h1>Shipping</h1><div><img src=s.png alt='{text}'></div>")
    found = markdown(f"{html}<footer>{logo}</footer>")
    assert found.startswith(f"# Shipping\n\n{text}")
    assert "since long ago" not in found


def test_a_date_that_a_script_only_formats_is_content():
    html = "<p>Updated <span id=d>1/2/2027</span></p><script>$('#d').text(new Date(1798848000000))</script>"
    assert "1/2/2027" in markdown(html)


@pytest.mark.parametrize(
    "sentence",
    [
        "You may cancel any order within 2 hours 30 minutes.",
        "Order within 2 hours 30 minutes of the quote to keep its price.",
        "The cooling-off period ends in 2 hours 30 minutes.",
        "Labels are created in 30 seconds.",
        "If 3 people are viewing a hat, the first to pay gets it.",
        "All photos are © 2019 Example Shop and may not be copied without our written leave.",
        "Cancel within <span class=countdown>2 hours</span> of ordering.",
        "Click <button>here</button> to opt out.",
        "See our <b>best sellers</b> and <i>more</i> for details.",
        "Read the <span class=rating>rating</span> rules, or <a href='//x.com/share'>tell</a> a friend.",
    ],
)
def test_no_sentence_is_edited(sentence):
    lines = read_page(f"<main>{TEXT}<div>{sentence}</div></main>", "https://shop.example/").main.text.split("\n")
    assert lines[-1] == re.sub("<[^>]+>", "", sentence)


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("longest", [0, 3, 6])
@pytest.mark.parametrize("has_title_inside", [False, True])
def test_all_sections_of_a_faq_are_kept_beside_its_longest(frame, longest, has_title_inside):
    item = "<a href=/#a data-toggle=collapse>Why?</a><div>As <a href=/a>this</a> and <a href=/b>it</a> say.</div>"
    titles = ["<h1>FAQ</h1>" * (has_title_inside and at == longest) + f"<h2>Topic {at}</h2>" for at in range(7)]
    sections = (f"<div class='s{at} part'>{titles[at]}{item * (60 if at == longest else 2)}</div>" for at in range(7))
    assert markdown(FRAMES[frame].format("".join(sections))).count("Topic") == 7


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    "page",
    [
        f"<div class=sidebar><p>020 7946 0017</p>{MENU}</div><div>{TEXT}</div>",
        f"{LONG}<h2>Europe</h2><div class=r><div>Austria</div><div>17 €</div></div>",
        f"{LONG}<div class=b><h2>World</h2><div><div>Chile</div><div>17</div></div></div>",
        "<noscript><p>Please enable JavaScript.</p><h1>Terms</h1><p>Return within 17 days.</p></noscript>",
    ],
)
def test_details_and_rates_beside_the_text_are_kept(frame, page):
    text = markdown(FRAMES[frame].format(page))
    assert ("17" in text, "Hats" in text and "noscript" not in page, "JavaScript" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("before", "start"),
    [
        ("<section><h1>Versand</h1><p>Ab 50 EUR liefern wir frei.</p></section>", "# Versand\n\nAb 50 EUR liefern"),
        ("<h1>Versand</h1><div>Ab 50 EUR liefern wir frei.</div>", "# Versand\n\nAb 50 EUR liefern"),
        ("<header><h2>Versand</h2><p>Stand: Mai 2026</p></header>", "## Versand\n\nStand: Mai 2026"),
    ],
)
def test_content_that_begins_before_the_main_landmark_is_kept(before, start):
    assert markdown(f"<nav>{MENU}</nav>{before}<main><p>{FEE.format(17)}</p></main>").startswith(start)


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    ("widget", "code"),
    [
        (f"<div class=mega-menu>{'<div><a href=/p>Cap</a><span>19 € instead of 29 €</span></div>' * 4}</div>", "menu"),
        (f"<ul>{'<li><a href=/p><img src=a.png>Cap</a> 19.90 €' * 4}</ul>", "products"),
        ("<a href=/cart>Cart (3)</a>", "widget"),
        ("<div style='display:none'><p>Select Language</p><a href=#>Deutsch</a></div>", "hidden"),
        ("<div class='alert d-none'>Message sent!</div>", "hidden"),
        ("<form><input><button>Send</button></form><div class=alert-success>We got it.</div>", "form"),
        ("<form><div>Attach up to ten files of five megabytes each.<input type=file></div></form>", "form"),
        ("<a href=#>Back to top</a><div hidden>Select Language</div>", "hidden"),
        ("<div class=a>Your message has been sent. Thank you!</div>", "noise"),
        ("<p><a href=#top>↑ Back to top</a></p>", "widget"),
        ("<p>© 2026 Hat Makers</p>", "noise"),
        ("<noscript>Please turn JavaScript on to order.</noscript>", "no_script"),
    ],
)
def test_a_widget_is_dropped_with_a_reason(frame, widget, code):
    page = read_page(FRAMES[frame].format(TEXT + widget), "https://shop.example/terms")
    assert page.markdown == markdown(TEXT)
    assert code in [block.reason for block in page.dropped_blocks()]


@given(
    st.lists(st.sampled_from([*AFTER_THE_TEXT.values(), TEXT, MENU, "<footer>", "<form><input>", "<main>", "</div>"]))
)
def test_each_word_is_either_kept_or_accounted_for(parts):
    numbers = count()
    html = re.sub(r"\{\}|Hats", lambda _: f"w{next(numbers)}w", "".join(parts))
    page = read_page(html, "https://shop.example/terms")
    told = page.main.text + " ".join(block.text for block in page.dropped_blocks())
    shown = re.sub(r"<(template|textarea|select|noscript).*?</\1>|<img.*?>", "", html)
    assert set(re.findall(r"w\d+w", told)) >= set(re.findall(r"w\d+w", shown))


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    "opening",
    [
        "<div class=cta><a href=/app>Get the app</a></div>",
        "<h2><a href=/>Hat Makers</a></h2><a href=/help>Back</a>",
        "<div class=path><a href=/>Home</a> » <b>Terms</b></div>",
    ],
)
def test_a_link_above_the_first_heading_is_dropped(frame, opening):
    text = TEXT.replace("h1", "h2") * 2
    assert markdown(FRAMES[frame].format(opening + text)) == markdown(text)


def test_a_form_in_a_column_is_dropped_only_beside_a_long_text():
    form = "<div><form><h2>Register</h2><input name=a><p>By registering you agree to get our letters.</p></form></div>"
    pages = (f"<main><div>{TEXT.replace('h1', 'h2') * times}</div>{form}</main>" for times in (2, 20))
    assert ["Register" in markdown(page).split() for page in pages] == [True, False]


@pytest.mark.parametrize("longest", [0, 6])
def test_sections_that_open_with_a_button_are_kept_beside_the_longest(longest):
    answers = (f"Answer {at} is here. " + FEE.format(at) * 60 * (at == longest) for at in range(7))
    item = "<div class=part><div><button aria-expanded=false>Why?</button><div hidden>{}</div></div></div>"
    assert markdown(f"<div>{''.join(map(item.format, answers))}</div>").count("is here") == 7


@pytest.mark.parametrize("frame", ["{0}{1}", "{1}{0}"])
@pytest.mark.parametrize(("text", "is_kept"), [("<h1>Contact</h1><p>We are glad to help.</p>", True), (LONG, False)])
def test_details_beside_the_main_landmark_complete_a_short_page(frame, text, is_kept):
    page = frame.format(f"<main>{text}</main>", "<aside><h3>Call us</h3><p>+44 20 7946 0017</p></aside>")
    assert ("7946" in markdown(page)) == is_kept
