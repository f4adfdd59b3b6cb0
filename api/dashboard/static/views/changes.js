// The feed of changes: over all shops, for one shop, or for one page.

import { get, withQuery } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { CATEGORIES, DOCUMENTS, FACT_KINDS, capital, shopName, when, within } from "../lib/format.js";
import { checkbox, field, filters, menuFilter, tagFilter } from "../lib/forms.js";
import {
  PAGE_SIZE,
  badge,
  buttonLink,
  downloads,
  empty,
  heading,
  link,
  muted,
  pager,
  pastTheEnd,
} from "../lib/parts.js";

const TONES = { added: "good", changed: "info", removed: "bad", moved: "plain", reprocessed: "plain" };

export function changes(route) {
  return {
    load: () => loadFeed(route),
    draw: (list) => [
      heading("Changes", {
        about: ["Pages that shops added, edited or removed, newest first."],
        controls: [downloads("/api/changes/export", feedFilters(route)), buttonLink(atomAddress(route), "Atom feed")],
      }),
      feed(route, list),
    ],
  };
}

function feedFilters({ query: { tag, document, fact, all, minor } }) {
  return { tag, document, fact, by_shop: all ? null : true, level: minor ? null : "wording" };
}

function atomAddress(route) {
  return withQuery("/api/changes.atom", { ...feedFilters(route), level: route.query.minor && "all" });
}

export function loadFeed(route, selection) {
  return get("/api/changes", { ...selection, ...feedFilters(route), before: route.query.before, limit: PAGE_SIZE });
}

export function feed(route, list) {
  const { query } = route;
  const advice = "When a scrape finds that a page says something else than the last time, the change appears here.";
  const isFiltered = query.tag || query.document || query.fact;
  const nothing = isFiltered ? empty("No change matches", "Try fewer filters.") : empty("No changes yet", advice);
  return [
    filters(
      route,
      !route.id && tagFilter(route),
      menuFilter(route, "Document", "document", DOCUMENTS),
      menuFilter(route, "Fact that moved", "fact", { ...FACT_KINDS, faq: "Answer to a question" }),
      field("Also show edits of dates and formatting", checkbox("minor", query.minor)),
      field("Also show first scrapes and corrections", checkbox("all", query.all)),
    ),
    list.changes.length ? timeline(route, list) : pastTheEnd(route) || nothing,
  ];
}

export function timeline(route, { changes: events, cursor, more }) {
  return [
    el("ol.card.entries", events.map(entry)),
    pager(route, { Newest: Boolean(route.query.before) && { before: null }, Older: more && { before: cursor } }),
  ];
}

function kindBadge({ kind, minor, by_shop: byShop }) {
  if (kind === "removed" && !byShop) return badge("plain", "Left out");
  return badge(minor ? "plain" : TONES[kind], capital(kind));
}

function entry(event) {
  return el(
    "li",
    el("div", kindBadge(event)),
    el(
      "div",
      el(
        "h2",
        link(`#/shops/${event.shop_id}`, shopName({ url: event.shop_url, base_path: event.shop_base_path })),
        " ",
        el("span", within(event.shop_url, event.url)),
      ),
      event.facts.length > 0 &&
        el(
          "ul.moves",
          event.facts.map((fact) => el("li", capital(fact.sentence))),
        ),
      muted(
        CATEGORIES[event.content_type],
        " · ",
        when(event.at),
        remark(event),
        event.external_id && ` · ${event.external_id}`,
      ),
    ),
    nextStep(event),
  );
}

function remark({ minor, level, first_scrape: first, by_shop: byShop }) {
  if (first) return " · first scrape";
  if (minor) return level === "date" ? " · only a date changed" : " · only formatting or links changed";
  return !byShop && " · not an edit by the shop";
}

function nextStep({ id: event, page_id: id, old_version_id: old, new_version_id: latest }) {
  if (old && latest && old !== latest)
    return buttonLink(withQuery(`#/pages/${id}/diff`, { old, new: latest, event }), "See diff");
  return buttonLink(withQuery(`#/pages/${id}/text`, { version: latest ?? old }), "Read page");
}
