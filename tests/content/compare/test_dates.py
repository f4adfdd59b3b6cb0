from datetime import date, timedelta

import pytest
from babel.dates import format_date, format_skeleton, format_timedelta

from shopcrawl import compare
from shopcrawl.content.wordlists import load_folder

# "Last updated", and "estimated delivery".
LABELS = {
    "ar": ("آخر تحديث", "موعد التسليم المتوقع"),
    "bg": ("Последна актуализация", "Очаквана доставка"),
    "cs": ("Poslední aktualizace", "Předpokládané doručení"),
    "da": ("Senest opdateret", "Forventet levering"),
    "de": ("Zuletzt geändert", "Voraussichtliche Lieferung"),
    "el": ("Τελευταία ενημέρωση", "Εκτιμώμενη παράδοση"),
    "en": ("Last updated", "Estimated delivery"),
    "es": ("Última actualización", "Entrega estimada"),
    "et": ("Viimati uuendatud", "Eeldatav tarne"),
    "fi": ("Viimeksi päivitetty", "Arvioitu toimitus"),
    "fr": ("Dernière mise à jour", "Livraison estimée"),
    "ga": ("Nuashonraithe", "Seachadadh measta"),
    "he": ("עודכן לאחרונה", "אספקה משוערת"),
    "hr": ("Zadnje ažuriranje", "Očekivana dostava"),
    "hu": ("Utolsó frissítés", "Várható szállítás"),
    "id": ("Terakhir diperbarui", "Estimasi tiba"),
    "it": ("Ultimo aggiornamento", "Consegna prevista"),
    "ja": ("最終更新日", "お届け予定日"),
    "ko": ("최종 수정일", "도착 예정"),
    "lt": ("Paskutinį kartą atnaujinta", "Numatomas pristatymas"),
    "lv": ("Pēdējo reizi atjaunināts", "Paredzamā piegāde"),
    "mt": ("Aġġornat l-aħħar", "Kunsinna stmata"),
    "nl": ("Laatst bijgewerkt", "Verwachte levering"),
    "no": ("Sist oppdatert", "Forventet levering"),
    "pl": ("Ostatnia aktualizacja", "Przewidywana dostawa"),
    "pt": ("Última atualização", "Entrega prevista"),
    "ro": ("Ultima actualizare", "Livrare estimată"),
    "ru": ("Последнее обновление", "Ожидаемая доставка"),
    "sk": ("Posledná aktualizácia", "Predpokladané doručenie"),
    "sl": ("Zadnja posodobitev", "Predvidena dostava"),
    "sr": ("Последње ажурирање", "Очекивана испорука"),
    "sv": ("Senast uppdaterad", "Beräknad leverans"),
    "th": ("อัปเดตล่าสุด", "คาดว่าจะได้รับ"),
    "tr": ("Son güncelleme", "Tahmini teslimat"),
    "uk": ("Останнє оновлення", "Очікувана доставка"),
    "vi": ("Cập nhật lần cuối", "Dự kiến giao hàng"),
    "zh": ("最后更新", "预计送达"),
}
DAYS = [date(2024, month, 2 * month + 1) for month in range(1, 13)]
SPANS = [timedelta(minutes=5), timedelta(hours=1), *(timedelta(days=days) for days in (1, 2, 5, 21, 150, 800))]


def level(template, old, new):
    return compare(*(f"# Terms\n\n{template.format(part)}\n\nGerman law applies." for part in (old, new))).level


def levels(template, values):
    return {value: level(template, values[0], value) for value in values[1:] if value != values[0]}


def assert_all(expected, found):
    assert found
    assert [value for value in found if found[value] != expected] == []


@pytest.mark.parametrize("language", load_folder("languages"))
def test_each_language_has_its_stamps_relative_times_and_rolling_dates(language):
    updated, estimated = LABELS[language]
    dates = [format_date(day, form, language) for day in DAYS for form in ("full", "long", "medium")]
    assert_all("date", levels(f"{updated}: {{}}", dates))
    assert_all("wording", levels("Sencha {}", dates[1::3]))
    ago = [format_timedelta(-span, add_direction=True, locale=language) for span in SPANS]
    assert_all("date", levels("{}", ago))
    assert_all("date", levels(f"{updated} {{}}", ago))
    assert_all("date", levels(f"{estimated}: {{}}", [format_skeleton("MMMEd", day, locale=language) for day in DAYS]))
    periods = [format_timedelta(timedelta(days=days), threshold=99, locale=language) for days in (3, 5, 6)]
    periods += [format_timedelta(span, locale=language) for span in SPANS]
    for template in ("{}", f"{updated}: {{}}", f"{estimated}: {{}}"):
        assert_all("wording", levels(template, periods))


@pytest.mark.parametrize(
    ("template", "old", "new"),
    [
        ("Last updated: {}", "March 3, 2024", "January 12th, 2025"),
        ("**Last Updated**: {}", "2024-03-03 10:00", "2025-01-12 11:30"),
        ("This policy was last updated on {}. Please read it.", "3 March 2024", "4 April 2025"),
        ("## Last modified\n\n{}", "Monday, 4 March 2024", "Friday, 4 April 2025"),
        ("Effective date: {}", "March 2024", "May 2025"),
        ("*Effective as of {}*", "1 March 2024", "1 May 2025"),
        ("Stand: {}", "01.03.2024", "15.1.2025"),
        ("(Stand {})", "März 2024", "Mai 2025"),
        ("Dernière mise à jour le {}", "1er mars 2024", "12 août 2025"),
        ("Última actualización: {}", "3 de marzo de 2024", "9 de mayo de 2025"),
        ("Ultimo aggiornamento: {}", "03/03/2024", "09/05/2025"),
        ("Laatst bijgewerkt op {}", "3 maart 2024", "9 mei 2025"),
        ("Ostatnia aktualizacja: {} r.", "3 marca 2024", "9 maja 2025"),
        ("Utolsó frissítés: {}", "2024. március 3.", "2025. május 9."),
        ("Последнее обновление: {} г.", "3 марта 2024", "9 мая 2025"),
        ("最終更新日：{}", "2024年3月3日", "2025年5月9日"),
        ("Zuletzt aktualisiert am {}", "3. März 2024", "9. Mai 2025"),
        ("Version du {}", "03/03/2024", "09/05/2025"),
        ("Fecha de la última actualización: {}", "marzo de 2024", "mayo de 2025"),
        ("Aggiornato al {}", "3 marzo 2024", "9 maggio 2025"),
        ("Versie: {}", "maart 2024", "mei 2025"),
        ("Regulamin obowiązuje od dnia {} r.", "03.03.2024", "09.05.2025"),
        ("Hatályos: {}", "2024. március 3-tól", "2025. május 9-től"),
        ("Frissítve: {}", "2024. 03. 03.", "2025. 05. 09."),
        ("{}", "", "Last updated: 3 March 2024"),
        ("This policy was last updated on {} and replaces all others.", "3 March 2024", "4 April 2025"),
        ("Diese AGB wurden zuletzt am {} aktualisiert.", "3. März 2024", "9. Mai 2025"),
        ("# AGB (Stand: {})", "01/2024", "02/2025"),
        ("Effective: {0} | Last updated: {0}", "Jan. 5, 2024", "Sept. 9, 2024"),
        ("| Last updated | {} |", "03.03.24", "09.05.25"),
        ("Last updated: {}", "March 3, 2024 at 9:15 AM UTC", "May 9, 2025 at 11:02 PM UTC"),
        ("Last modified: {}", "2024-03-03T10:00:00+01:00", "2025-05-09T11:30:00+02:00"),
        ("{}改定", "2024年3月3日", "2025年5月9日"),
        ("{}", "", "Last updated\n\n3 March 2024"),
        ("© {} Tea Ltd", "2019-2024", "2019-2025"),
        ("Updated {}", "over a week ago", "over 2 weeks ago"),
        ("Written by Anna Updated {}", "yesterday", "this week"),
        ("Mis à jour {}", "il y a plus d'une semaine", "il y a plus de 2 semaines"),
        ("{} aktualisiert", "Vor über einer Woche", "Vor über 2 Wochen"),
        ("{}", "Vor 3 Tagen", "Vor einem Monat"),
        ("Anna · {}", "3 days ago", "a month ago"),
        ("Order today and get it by {}", "Tuesday, 5 January", "Wednesday, 6 January"),
        ("Order today and get it by {}.", "Tuesday", "tomorrow"),
        ("Order within {}", "2 hours 30 minutes to get it by Tue, Jan 5", "14 minutes to get it by Wed, Jan 6"),
        ("Order within {} and we ship today.", "03:20:10", "02:11:45"),
        ("Bestelle innerhalb von {} und wir versenden noch heute.", "3 Std. 20 Min.", "2 Std. 11 Min."),
        ("Order today and get it {}", "tomorrow", "by Monday"),
        ("Order in the next {} for free delivery today", "2 hours 13 minutes", "4 minutes"),
        ("Bestellen Sie innerhalb von {} für den Versand heute", "3 Std. 12 Min.", "1 Std. 4 Min."),
        ("{}", "Open · Closes 6 pm", "Closed · Opens 9 am"),
        ("Estimated delivery: {}", "Jan 5 - 8", "30 January – 2 February"),
        ("Get it by {}", "Tuesday, January 5th", "Friday, January 8th"),
        ("Heute bestellt, Lieferung bis {}", "Dienstag, 5. Januar", "Mi., 06.01."),
        ("Commandez aujourd’hui, livraison le {}", "mardi 5 janvier", "lundi 1er février"),
        ("今日のご注文で{}にお届け", "1月5日(火)", "1月6日(水)"),
        ("Order by 2pm today for delivery on {}. Returns are free.", "Tue 5 January", "Wed 6 January"),
        ("Zamów dziś, dostawa {}", "w poniedziałek 4 stycznia", "w środę 6 stycznia"),
        ("Last updated {} by Anna", "just now", "3 days ago"),
        ("{}", "Open now", "Closed now"),
        ("Our store: {}", "🟢 Open now until 18:00", "🔴 Closed now"),
        ("We're {} now", "open", "closed"),
        ("{}", "Jetzt geöffnet", "Derzeit geschlossen"),
        ("{}", "Open now · Closes at 6 pm", "Closed now · Opens tomorrow at 9:00"),
        ("{}", "Сейчас открыто", "Сейчас закрыто"),
    ],
)
def test_what_the_calendar_changes_is_a_date(template, old, new):
    assert level(template, old, new) == "date"


@pytest.mark.parametrize(
    ("template", "old", "new"),
    [
        ("Order by {} for delivery before Christmas.", "18 December 2024", "20 December 2024"),
        ("The new prices are effective from {}.", "1 March 2024", "1 May 2024"),
        ("Effective {}, returns cost a fee.", "1 March 2024", "1 May 2024"),
        ("Effective until {}", "2024", "2025"),
        ("Vouchers dated {} have expired.", "1 March 2024", "1 May 2024"),
        ("Gültig bis {}", "01.03.2024", "01.05.2024"),
        ("## Last day for returns\n\n{}", "3 March 2024", "4 April 2025"),
        ("Last updated: {}", "3 March 2024. Shipping is 4.99", "4 April 2025. Shipping is 5.99"),
        ("Stand: {}", "01.03.2024\n\nPorto 4 €", "02.03.2024\n\nPorto 5 €"),
        ("Fee: {}", "10.12.24", "10.12.25"),
        ("We {} refunds.", "give", "refuse"),
        ("Prices rise by a tenth (effective {}).", "1 March 2025", "1 May 2025"),
        ("Prices will be updated on {}.", "1 March 2025", "1 May 2025"),
        ("Orders last changed on {} are void.", "1 March 2024", "1 May 2024"),
        ("Last updated: 3 March 2024. {} days to return", "30", "14"),
        ("Last updated: 3 March 2024, {} €", "30", "14"),
        ("Version {}", "2.1.10", "2.1.11"),
        ("Rates are updated {}", "every 2 weeks", "every 3 weeks"),
        ("Orders placed more than {} cannot be returned.", "30 days ago", "14 days ago"),
        ("- Purchased {}", "30 days ago", "14 days ago"),
        ("No refund if you bought it:\n\n- {}", "30 days ago", "14 days ago"),
        ("{}", "Vor Ablauf von 14 Tagen", "Vor Ablauf von 30 Tagen"),
        ("| {} | 50% |", "3日前", "7日前"),
        ("You may cancel any order within {}.", "2 hours 30 minutes", "1 hour 30 minutes"),
        ("Cancel any order within {} to stop its delivery.", "2 hours 30 minutes", "1 hour 30 minutes"),
        ("Order by {} to get it by Christmas", "Tuesday, 17 December", "Friday, 20 December"),
        ("Order today: free delivery until {}", "Tuesday, 5 January", "Friday, 8 January"),
        ("Order today, the offer ends {}", "Tuesday, 5 January", "Friday, 8 January"),
        ("No delivery on {}", "Tuesday, 5 January", "Friday, 8 January"),
        ("## Christmas\n\nDelivery by {}", "Monday, 23 December", "Friday, 20 December"),
        ("Pre-order now, estimated delivery {}", "5 March", "5 June"),
        ("Order today and get it by Tuesday, 5 January for {}", "4.90 €", "5.90 €"),
        ("Order today before {} and get it by Tuesday, 5 January", "14:00", "12:00"),
        ("Order today and get it in {} days", "2", "3"),
        ("Estimated delivery: {}", "2-4 days", "3-5 days"),
        ("Estimated delivery: Monday to {}", "Friday", "Saturday"),
        ("We are {} on Sundays.", "open", "closed"),
        ("{}", "", "Currently closed"),
        ("Open {}", "9:00-18:00", "9:00-17:00"),
    ],
)
def test_an_amount_a_period_or_a_deadline_is_wording(template, old, new):
    assert level(template, old, new) == "wording"
