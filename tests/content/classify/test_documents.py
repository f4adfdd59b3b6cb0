import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopcrawl import read_page
from shopcrawl.content.classify.documents import documents_in, legal_topics
from shopcrawl.content.snapshots import FooterContacts, Pdf
from shopcrawl.kinds import CATEGORIES, DOCUMENTS

SHOP = "https://shop.example"
SALE = "# Terms of sale\n\nA contract is made when we accept your order. Prices include VAT.\n\n"
WITHDRAWAL = "You may send the goods back within 14 days, and we will refund you in full."
PRIVACY = "# Privacy policy\n\nWe collect personal data to fulfil your order.\n\n"


@pytest.mark.parametrize(
    ("names", "documents"),
    [
        ("Shipping and returns|Versand & Rückgabe|Livraison et retours|配送・返品について", "returns shipping"),
        ("Zahlung und Versand|Доставка и оплата|Doprava a platba|Szállítás és fizetés", "payment shipping"),
        ("Delivery terms|Lieferbedingungen|Условия доставки", "shipping"),
        ("AGB|CGV|Terms and conditions|Condizioni di vendita|Regulamin|Köpvillkor|Публичная оферта", "terms_of_sale"),
        ("Terms of use|Nutzungsbedingungen|CGU|Termos de uso|利用規約|Kullanım koşulları", "terms_of_use"),
        ("Terms & privacy|AGB und Datenschutz", "terms_of_sale privacy"),
        ("Privacy policy|Adatvédelem|Điều khoản bảo mật|개인정보 처리방침", "privacy"),
        ("Privacy and cookie policy|Polityka prywatności i cookies", "privacy cookies"),
        ("Cookie policy|Política de cookies|Evästekäytäntö|Çerez politikası", "cookies"),
        ("Refund policy|Widerrufsbelehrung|Conditions de retour|Обмен и возврат|Chính sách đổi trả", "returns"),
        ("Impressum|Mentions légales|Aviso legal|Legal notice|特定商取引法に基づく表記|Реквизиты", "imprint"),
        ("Payment methods|Zahlungsarten|Payment terms|Способы оплаты|Formas de pago|お支払い方法", "payment"),
        ("Warranty policy|Garantiebedingungen|Chính sách bảo hành", "warranty"),
        ("Returns and warranty|Garantie und Umtausch", "returns warranty"),
        ("Contact us|Yhteystiedot", "contact"),
        ("FAQ|Veelgestelde vragen", "faq"),
    ],
)
def test_a_page_holds_what_it_is_called(names, documents):
    for name in names.split("|"):
        read = read_page(f"<h1>{name}</h1><p>Lorem ipsum dolor.</p>", f"{SHOP}/n/7")
        assert read.documents == documents_in(read.markdown, read.url) == documents.split(), name


@pytest.mark.parametrize(
    "section",
    [
        f"## Right of withdrawal\n\n{WITHDRAWAL}",
        f"## 7. Returns\n\n### How\n\n{WITHDRAWAL}",
        f"**§ 5 Cancellation**\n\n{WITHDRAWAL}",
        f"**Returns:** {WITHDRAWAL}",
        f"ARTICLE 6 - RETURNS AND REFUNDS\n\n{WITHDRAWAL}",
        f"6\\. Returns\n\n{WITHDRAWAL}",
        f"| Item | Rule |\n| --- | --- |\n| Returns | {WITHDRAWAL} |",
        f"## If you change your mind\n\n{WITHDRAWAL} They must be unused.",
        f"8.1 {WITHDRAWAL} They must be unused and in the original packaging. You pay for the return.",
        "## § 4 Widerrufsrecht\n\nSie können diesen Vertrag binnen vierzehn Tagen ohne Angabe von Gründen widerrufen.",
        "VI. Prawo odstąpienia od umowy\n\nKonsument może odstąpić od umowy w ciągu 14 dni bez podania przyczyny.",
        "## 第8条（返品）\n\n商品到着後7日以内で未使用の場合に限り、返品を承ります。",
    ],
)
def test_a_section_adds_its_document(section):
    assert documents_in(SALE + section, f"{SHOP}/terms") == ["terms_of_sale", "returns"]


@pytest.mark.parametrize(
    "mention",
    [
        "Refunds are made to the card that was used, and nothing here limits your rights.",
        f"## Returns\n\nHow to return an item for a refund is explained in our [returns policy]({SHOP}/returns).",
        "## Returns\n\nPlease see our separate returns and refunds policy for the details.",
        f"- [Returns]({SHOP}/returns)\n- [Privacy policy]({SHOP}/privacy)",
        "- Returns\n- Delivery\n- Privacy",
        "## Disclaimer of warranties\n\nWe give no warranty or guarantee that the site is free of defects.",
        "## Contact\n\nQuestions about these terms should be sent to law@shop.example.",
    ],
)
def test_a_mention_or_a_link_adds_none(mention):
    assert documents_in(SALE + mention, f"{SHOP}/terms") == ["terms_of_sale"]


@pytest.mark.parametrize(
    ("name", "text", "documents"),
    [
        ("Terms of service", "These terms govern all contracts of sale between you and us.", "sale use"),
        ("Terms of service", "A contract is made when we confirm your order on our website.", "sale use"),
        ("Terms of use", "Prices include VAT. The goods remain ours until they are paid for.", "sale use"),
        ("Nutzungsbedingungen", "Der Kaufvertrag kommt zustande, wenn wir Ihre Bestellung annehmen.", "sale use"),
        ("CGU", "Le contrat de vente est conclu dès la confirmation de la commande.", "sale use"),
        ("Terms of sale", "All copyright in this website is ours. Unlawful use is prohibited.", "sale use"),
        ("Terms of service", "Do not copy this site. In order to comment, you need an account.", "use"),
        ("Terms of use", "This website and its prices are our copyright. Users must not order robots to it.", "use"),
        ("Terms of sale", "An order on our website is an offer to buy the goods at their price.", "sale"),
    ],
)
def test_short_terms_are_also_what_their_text_is_mostly_about(name, text, documents):
    read = read_page(f"<h1>{name}</h1><p>{text}</p>", f"{SHOP}/n/7")
    assert read.documents == [f"terms_of_{each}" for each in documents.split()]


def test_a_privacy_policy_holds_its_cookies_and_not_its_carriers():
    sections = (
        "## Delivery\n\nWe give your data to the courier, DHL, so that it can deliver your parcel.\n\n"
        "## Withdrawal\n\nYou have the right to withdraw your consent, and the right to cancel your account.\n\n"
        "## How we use cookies\n\nA cookie is a text file that your browser keeps for us."
    )
    assert documents_in(PRIVACY + sections, f"{SHOP}/privacy") == ["privacy", "cookies"]


def test_a_faq_holds_what_it_answers_in_full():
    questions = f"### What is your return policy?\n\n{WITHDRAWAL}\n\n### Do you ship on Sundays?\n\nNo, we rest."
    assert documents_in(f"# FAQ\n\n{questions}", f"{SHOP}/faq") == ["returns", "faq"]


def test_an_imprint_and_a_contact_page_may_each_be_the_other():
    text = "Acme Ltd, company number 0000000, VAT number GB000000000. Write to hello@shop.example."
    assert [documents_in(f"# {name}\n\n{text}", f"{SHOP}/n/7") for name in ("Imprint", "Contact")] == [
        ["imprint", "contact"]
    ] * 2


def test_stored_text_without_a_heading_goes_by_its_category_and_wording():
    assert documents_in(WITHDRAWAL, f"{SHOP}/?page_id=3", "terms") == ["returns"]
    assert documents_in("Lorem ipsum.", f"{SHOP}/?page_id=3") == []


def test_pdfs_and_footers():
    pdf = Pdf(b"", f"{SHOP}/f/81.pdf")
    pdf.markdown = f"{SALE}Returns\n\n{WITHDRAWAL}"
    footer = FooterContacts("<h1>Acme</h1><footer><p>hello@shop.example</p></footer>", f"{SHOP}/")
    assert (pdf.documents, footer.documents) == (["terms_of_sale", "returns"], ["contact"])


@given(
    st.lists(st.sampled_from([SALE, PRIVACY, WITHDRAWAL, "\n", "#", "**", "|", "](http", "1."]) | st.text()), st.data()
)
def test_any_stored_page_holds_a_document(pieces, data):
    found = documents_in("".join(pieces), data.draw(st.text()), data.draw(st.sampled_from(CATEGORIES)))
    assert found
    assert found == [document for document in DOCUMENTS if document in found]


@pytest.mark.parametrize(
    ("path", "title", "topics"),
    [
        ("/policies/refund-policy", "", {"returns"}),
        ("/n/7", "AGB und Widerrufsrecht | Acme", {"terms", "returns"}),
        ("/adatvedelem", "Acme", {"privacy"}),
        ("/shipping-returns", "", {"returns"}),
        ("/delivery-terms", "", set()),
        ("/n/7", "Conditions de retour", {"returns"}),
        ("/return-terms", "", {"returns"}),
        ("/n/7", "Условия возврата", {"returns"}),
        ("/warunki-zwrotu", "", {"returns"}),
        ("/privacy-terms", "", {"privacy", "terms"}),
        ("/impressum", "Impressum", set()),
        ("/blog/privacy", "Privacy", set()),
    ],
)
def test_legal_topics(path, title, topics):
    assert legal_topics(SHOP + path, title) == topics
