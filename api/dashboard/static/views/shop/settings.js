// A shop's corrections, own ids, how it is fetched, and its deletion.
//
// All cards are one form, so no Save leaves an edit behind. It sends only what was edited here, laid over what is
// stored by then, so a tab that has been open for long undoes nothing that was saved since.

import { tagLimit } from "../../lib/access.js";
import { get, send } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { CATEGORIES, DOCUMENTS, shopName } from "../../lib/format.js";
import { checkbox, field, form, lines, textarea } from "../../lib/forms.js";
import { card, muted, table } from "../../lib/parts.js";
import { InputError } from "../../lib/problems.js";
import { headersCard, loadHeaders } from "../secret-headers.js";
import { deletionCard, frequencyField, renderField } from "../settings.js";
import { idField, metadataField, tagsField, typedMetadata, typedTags } from "./ids.js";

const RULE_LISTS = ["excluded", "ignore_selectors", "ignore_patterns"];
const SHOP_FIELDS = ["external_id", "tags", "metadata", "render", "ignore_robots_txt"];

export const settingsTab = {
  label: "Settings",
  // Loaded once for each visit. After that it holds what the form started from, and only saving replaces it.
  load: async (detail) => (detail.route.settings ??= { ...(await loadSettings(detail.path)), saves: 0 }),

  draw(shown, { shop, path }) {
    const consequence = tagLimit()
      ? "You lose its pages, history and schedule for good."
      : "Its pages, history and schedule are deleted for good.";
    const deletion = deletionCard("shop", shopName(shop), consequence, path, "/shops");
    return [settingsForm(shown, path), headersCard(shown.headers, path), deletion];
  },
};

async function loadSettings(path) {
  const parts = [get(`${path}/corrections`), get(path, { limit: 1 }), loadHeaders(path)];
  const [corrections, { shop }, headers] = await Promise.all(parts);
  return { corrections, shop, headers };
}

function settingsForm(shown, path) {
  async function save(values) {
    const corrections = typedCorrections(values, shown.corrections);
    const shop = typedShop(values, shown.shop);
    const stored = await loadSettings(path);
    const corrected = edits(shown.corrections, corrections, stored.corrections);
    const changed = edits(shown.shop, shop, stored.shop);
    if (corrected) await send("PATCH", `${path}/corrections`, corrected);
    if (changed) await send("PATCH", path, changed);
    Object.assign(shown, await loadSettings(path), { saves: shown.saves + 1 });
    return corrected ? "Saved. It takes effect at the next scrape." : changed ? "Saved." : "Nothing was changed.";
  }

  const cards = el(
    "div.columns",
    card("Corrections", muted("Put one entry on each line."), correctionFields(shown.corrections)),
    el("div", card("Your ids", idFields(shown.shop)), card("Fetching", fetchingFields(shown))),
  );
  const element = form("Save", save, cards);
  element.classList.add("cards");
  // Drawn anew after each save, with the rules as they were understood.
  element.dataset.keep += shown.saves;
  return element;
}

/** The categories, and the documents that pages are pinned as. The Coverage tab pins a page as any document. */
const kindsOfPin = ({ pinned }) => ({
  ...CATEGORIES,
  ...Object.fromEntries(Object.values(pinned).map((kind) => [kind, CATEGORIES[kind] ?? DOCUMENTS[kind]])),
});

function correctionFields(corrections) {
  const pinnedAs = (category) => Object.keys(corrections.pinned).filter((url) => corrections.pinned[url] === category);
  const pinField = ([category, label]) =>
    field(`Pinned as ${label}`, textarea(category, pinnedAs(category), { rows: 2, placeholder: "/path or address" }));
  const listField = (label, name, hint) => field(label, textarea(name, corrections[name], { rows: 2 }), hint);
  return [
    el("div.pairs", Object.entries(kindsOfPin(corrections)).map(pinField)),
    listField("Excluded pages", "excluded", "Paths or addresses that are never kept."),
    listField("Ignored elements", "ignore_selectors", "CSS selectors, such as .stock-counter"),
    listField("Ignored text", "ignore_patterns", String.raw`Regular expressions, such as \d+ people are looking`),
  ];
}

function idFields(shop) {
  const others = Object.entries(shop.ids_by_tag);
  const columns = { Tag: ([tag]) => tag, "Is shown the id": ([, ids]) => ids.external_id ?? "–" };
  return [
    el("div.pairs", idField(shop.external_id), tagsField(shop.tags)),
    metadataField(shop.metadata),
    others.length > 0 && table("Tags with ids of their own", others, columns),
  ];
}

function fetchingFields({ shop, corrections }) {
  return [
    el("div.pairs", frequencyField(corrections.frequency), renderField(shop.render)),
    field("Ignore robots.txt", checkbox("ignore_robots_txt", shop.ignore_robots_txt), "Only with the shop's consent."),
  ];
}

function typedCorrections(values, shown) {
  const kinds = kindsOfPin(shown);
  const pinned = new Map();
  for (const [category, label] of Object.entries(kinds)) {
    for (const url of lines(values[category])) {
      const other = pinned.get(url) ?? category;
      if (other !== category) {
        throw new InputError(`${url} is pinned as ${kinds[other]} and as ${label}. A page has one category.`);
      }
      pinned.set(url, category);
    }
  }
  const lists = Object.fromEntries(RULE_LISTS.map((name) => [name, lines(values[name], shown[name])]));
  return { pinned: Object.fromEntries(pinned), ...lists, frequency: values.frequency || null };
}

function typedShop(values, shown) {
  const typed = {
    ...values,
    external_id: values.external_id.trim() || null,
    tags: tagLimit() ? shown.tags : typedTags(values.tags),
    metadata: typedMetadata(values.metadata),
  };
  return Object.fromEntries(SHOP_FIELDS.map((name) => [name, typed[name]]));
}

const text = JSON.stringify;
const entriesOf = (value) => (Array.isArray(value) ? value : Object.entries(value));
const without = (entries, others) => entries.filter((entry) => !others.some((other) => text(other) === text(entry)));

/** The fields that differ between `shown` and `typed`, or null. Of a list or a map, only its entries that differ. */
function edits(shown, typed, stored) {
  const changed = Object.entries(typed).flatMap(([name, value]) => {
    if (value === null || typeof value !== "object") return value === shown[name] ? [] : [[name, value]];
    const [before, after] = [entriesOf(shown[name]), entriesOf(value)];
    const [removed, added] = [without(before, after), without(after, before)];
    if (!removed.length && !added.length) return [];
    const merged = [...without(entriesOf(stored[name]), removed), ...added];
    return [[name, Array.isArray(value) ? merged : Object.fromEntries(merged)]];
  });
  return changed.length ? Object.fromEntries(changed) : null;
}
