// What a shop's pages state, each with the sentence that says so.

import { get } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { within } from "../../lib/format.js";
import { empty, link, table } from "../../lib/parts.js";

const KINDS = {
  return_window: "Return window",
  free_shipping: "Free shipping",
  delivery_time: "Delivery time",
  email: "E-mail",
  phone: "Phone",
  address: "Address",
  vat_id: "VAT id",
};

export const factsTab = {
  label: "Facts",
  load: ({ path }) => get(`${path}/facts`),

  draw({ facts }, { shop }) {
    if (!facts.length) {
      return empty("No facts found", "A fact is listed only when a page states it clearly. Pages has the full text.");
    }
    const source = (fact) => link(`#/pages/${fact.page_id}`, within(shop.url, fact.url));
    const stated = facts.filter((fact) => fact.kind !== "faq");
    const questions = facts.filter((fact) => fact.kind === "faq");
    return [
      stated.length > 0 &&
        table("Facts", stated, {
          Fact: (fact) => KINDS[fact.kind] ?? fact.kind,
          Value: (fact) => el("strong", { dir: "auto" }, fact.value),
          Sentence: (fact) => el("q", { dir: "auto" }, fact.sentence),
          Page: source,
        }),
      questions.length > 0 && [
        el("h2", "Questions and answers"),
        table("Questions and answers", questions, {
          Question: (fact) => el("span", { dir: "auto" }, fact.value),
          Answer: (fact) => el("span", { dir: "auto" }, fact.details.answer),
          Page: source,
        }),
      ],
    ];
  },
};
