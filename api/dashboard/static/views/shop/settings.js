// A shop's corrections, how it is fetched, and its deletion.

import { get, send } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { CATEGORIES, capital, shopName } from "../../lib/format.js";
import { checkbox, field, form, lines, select, textarea } from "../../lib/forms.js";
import { card, muted } from "../../lib/parts.js";
import { deletionCard, renderField } from "../settings.js";

const FREQUENCIES = ["hourly", "daily", "weekly", "monthly", "yearly"].map((name) => [name, capital(name)]);
const SAVED = "Saved. It takes effect at the next scrape.";

export const settingsTab = {
  label: "Settings",
  load: ({ path }) => get(`${path}/corrections`),

  draw: (corrections, { shop, path }) =>
    el(
      "div.columns",
      card("Corrections", muted("Put one entry on each line."), correctionsForm(corrections, path)),
      el(
        "div",
        card("Fetching", fetchingForm(shop, path)),
        deletionCard("shop", shopName(shop), "Its pages, history and schedule are deleted for good.", path, "/shops"),
      ),
    ),
};

function correctionsForm(corrections, path) {
  const pinnedAs = (category) => Object.keys(corrections.pinned).filter((url) => corrections.pinned[url] === category);
  const pinField = ([category, label]) =>
    field(`Pinned as ${label}`, textarea(category, pinnedAs(category), { rows: 2, placeholder: "/path or address" }));
  const listField = (label, name, hint) => field(label, textarea(name, corrections[name], { rows: 2 }), hint);

  async function save(values) {
    const pins = Object.keys(CATEGORIES).flatMap((category) => lines(values[category]).map((url) => [url, category]));
    await send("PATCH", `${path}/corrections`, {
      pinned: Object.fromEntries(pins),
      excluded: lines(values.excluded),
      ignore_selectors: lines(values.ignore_selectors),
      ignore_patterns: lines(values.ignore_patterns),
      frequency: values.frequency || null,
    });
    return SAVED;
  }

  return form(
    "Save corrections",
    save,
    el("div.pairs", Object.entries(CATEGORIES).map(pinField)),
    listField("Excluded pages", "excluded", "Paths or addresses that are never kept."),
    listField("Ignored elements", "ignore_selectors", "CSS selectors, such as .stock-counter"),
    listField("Ignored text", "ignore_patterns", String.raw`Regular expressions, such as \d+ people are looking`),
    field("Check", select("frequency", corrections.frequency, [["", "As the sitemap suggests"], ...FREQUENCIES])),
  );
}

function fetchingForm(shop, path) {
  async function save(values) {
    await send("PATCH", path, values);
    return SAVED;
  }

  const robots = checkbox("ignore_robots_txt", shop.ignore_robots_txt);
  return form(
    "Save",
    save,
    renderField(shop.render),
    field("Ignore robots.txt", robots, "Only with the shop's consent."),
  );
}
