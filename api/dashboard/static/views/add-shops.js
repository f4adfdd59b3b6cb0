// Adds one shop, or a pasted list.

import { send } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { count, number } from "../lib/format.js";
import { field, form, input, textarea } from "../lib/forms.js";
import { card, heading, link, table } from "../lib/parts.js";
import { notice } from "../lib/problems.js";
import { go } from "../lib/router.js";

// Well below what one request may hold, so that the store's other writers wait only briefly.
const BATCH_SIZE = 5000;

export async function addShop(shop) {
  const job = await send("POST", "/api/jobs", shop);
  go(`/shops/${job.shop_id}`);
}

export function addShops() {
  let outcome;

  async function addList({ text }) {
    outcome = null;
    const { addresses } = await send("POST", "/dashboard/addresses", { text });
    outcome = { shops: new Set(), refused: [] };
    for (let start = 0; start < addresses.length; start += BATCH_SIZE) {
      const urls = addresses.slice(start, start + BATCH_SIZE);
      const { results } = await send("POST", "/api/jobs/batch", { urls });
      results.forEach(({ shop_id: id, error }, index) =>
        id ? outcome.shops.add(id) : outcome.refused.push({ line: urls[index], error }),
      );
    }
  }

  return {
    draw: () => [
      heading("Add shops", {
        back: { href: "#/shops", label: "Shops" },
        about: ["Each shop is scraped now, and then checked on a schedule."],
      }),
      el("div.columns", card("One shop", oneShopForm()), card("A list", listForm(addList))),
      el("div", { role: "status" }, outcome && report(outcome)),
    ],
  };
}

function oneShopForm() {
  return form(
    "Add shop",
    addShop,
    field("Shop address", input("url", "", { required: true, inputmode: "url", placeholder: "shop.example" })),
    field("Base path", input("base_path"), "Optional. Tells apart shops or languages on one host, such as /de."),
  );
}

function listForm(addList) {
  const box = textarea("text", [], { rows: 6, required: true, placeholder: "shop.example\nhttps://other.example" });
  return form("Add list", addList, field("Addresses", box, "One on each line, or rows copied from a spreadsheet."));
}

function report({ shops, refused }) {
  const summary = `${count(shops.size, "shop")} queued${refused.length ? `, ${number(refused.length)} refused` : ""}.`;
  const columns = { Line: ({ line }) => line, "Why it was refused": ({ error }) => error };
  return [
    notice(refused.length ? "warn" : "good", summary, shops.size > 0 && link("#/shops", "See your shops")),
    refused.length > 0 && table("Refused lines", refused, columns),
  ];
}
