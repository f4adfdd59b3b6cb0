// Finds sections by their words, over all shops or in one.

import { get } from "../lib/api.js";
import { el, outsideLink } from "../lib/dom.js";
import { DOCUMENTS, count, shopName, within } from "../lib/format.js";
import { checkbox, field, filters, input, menuFilter, search as searchBox, tagFilter } from "../lib/forms.js";
import {
  PAGE_SIZE,
  actions,
  buttonLink,
  empty,
  heading,
  link,
  muted,
  offsetSteps,
  pager,
  pastTheEnd,
} from "../lib/parts.js";
import { linkTo } from "../lib/router.js";

export function search(route) {
  const { q, document, tag, shop, any, offset } = route.query;
  const query = { q, document, tag, shop_id: shop, match: any && "any", offset, limit: PAGE_SIZE };
  return {
    load: () => q && get("/api/search", query),
    busy: (found) => found?.waiting_shops,
    draw: (found) => [
      heading("Search", {
        status: found?.waiting_shops > 0 && `Still indexing ${count(found.waiting_shops, "shop")}`,
        about: ["What the stored pages say now."],
        controls: shop && buttonLink(linkTo(route, { shop: null }), "Search all shops"),
      }),
      form(route),
      found ? results(route, found) : empty("Search the pages", "Type words in any language. Quotes make a phrase."),
    ],
  };
}

function form(route) {
  const { q, shop, any } = route.query;
  const words = Object.assign(searchBox(q, "free returns"), { maxLength: 500 });
  return filters(
    route,
    field("Words", words),
    menuFilter(route, "Document", "document", DOCUMENTS),
    shop ? input("shop", shop, { type: "hidden" }) : tagFilter(route),
    field("Any of the words", checkbox("any", any)),
  );
}

function results(route, { results: sections, more }) {
  const advice = "Try fewer words, other words, or the shop's own language.";
  if (!sections.length) return pastTheEnd(route) || empty("Nothing found", advice);
  return [
    el(
      "ol.card.entries.found",
      sections.map((section) => entry(route, section)),
    ),
    pager(route, offsetSteps(route, more)),
  ];
}

function entry(route, section) {
  const name = shopName({ url: section.shop_url, base_path: section.shop_base_path });
  const place = within(section.shop_url, section.url);
  return el(
    "li",
    el(
      "div",
      el("h2", { dir: "auto" }, link(`#/pages/${section.page_id}/text`, section.headings.join(" › ") || place)),
      el(
        "p",
        { dir: "auto" },
        section.excerpt.map(({ text, matched }) => (matched ? el("mark", text) : text)),
      ),
      muted(
        link(`#/shops/${section.shop_id}`, name),
        " · ",
        outsideLink(section.url, place),
        section.external_id && ` · ${section.external_id}`,
      ),
    ),
    actions(!route.query.shop && buttonLink(linkTo(route, { shop: section.shop_id }), "Only this shop")),
  );
}
