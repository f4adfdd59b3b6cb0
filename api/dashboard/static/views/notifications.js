// The webhooks, e-mail addresses and chat channels that are notified, and the messages that have not reached them.

import { may, tagLimit } from "../lib/access.js";
import { get, send } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { capital, count, when } from "../lib/format.js";
import { action, ask, checkbox, field, form, input, select } from "../lib/forms.js";
import { actions, badge, empty, heading, muted, table } from "../lib/parts.js";

const MOST_SHOWN = 20;
const TOPICS = [
  ["", "The usual ones"],
  ["changes,alerts", "Changes and alerts"],
  ["changes", "Changes"],
  ["alerts", "Alerts"],
  ["audits", "Audits"],
  ["changes,alerts,jobs", "Changes, alerts and every scrape"],
];
const RHYTHMS = [
  ["", "After each scrape"],
  ["daily", "In a daily digest"],
  ["weekly", "In a weekly digest"],
];

const pathOf = (endpoint) => `/api/endpoints/${endpoint.id}`;

export function notifications() {
  const additions = { count: 0 };
  return {
    async load() {
      const { endpoints } = await get("/api/endpoints");
      return Promise.all(endpoints.map(async (endpoint) => ({ ...endpoint, refused: await refused(endpoint) })));
    },
    busy: (endpoints) => endpoints.some(({ pending, digest }) => pending > 0 && !digest),
    draw: (endpoints) => [
      heading("Notifications", { about: ["Who is told about changes and alerts."] }),
      el(
        "div",
        endpoints.length
          ? endpointTable(endpoints)
          : empty("Nobody is notified yet", may("write") && "Add an address below."),
      ),
      el("div", endpoints.filter((endpoint) => endpoint.set_aside > 0).map(setAside)),
      may("write") && el("section", el("h2", "Add an endpoint"), el("div.card", additionForm(additions))),
    ],
  };
}

async function refused(endpoint) {
  if (!endpoint.set_aside) return [];
  const { messages } = await get(`${pathOf(endpoint)}/outbox`, { limit: MOST_SHOWN });
  return messages.filter((message) => message.set_aside_at);
}

function endpointTable(endpoints) {
  return table("Endpoints", endpoints, {
    Endpoint: ({ name, kind }) => [name, muted(kind === "webhook" ? "Signed webhook" : "E-mail or chat")],
    Gets: (endpoint) => [capital(endpoint.topics.join(", ")), muted(choices(endpoint))],
    Delivery: delivery,
    Actions: (endpoint) => actions(testButton(endpoint, "Test"), removalButton(endpoint)),
  });
}

function choices({ skip_minor: onlyWording, digest, shop_id: shop, tag }) {
  const parts = [
    onlyWording ? "New wording only" : "Every edit",
    digest && `${digest} digest`,
    shop && "one shop",
    tag && `tag ${tag}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function delivery({ pending, set_aside: aside, last_error: error, last_delivered_at: last }) {
  const state = error ? badge("bad", "Failing") : badge(last ? "good" : "plain", last ? "Working" : "Nothing sent yet");
  return [
    state,
    aside > 0 && [" ", badge("warn", `${aside} set aside`)],
    muted(error ?? (last && ["Last delivered ", when(last)])),
    pending > 0 && muted(`${count(pending, "message")} waiting`),
  ];
}

function testButton(endpoint, label) {
  return action(label, async () => {
    await send("POST", `${pathOf(endpoint)}/test`);
    return "A test message is on its way, after any that had failed.";
  });
}

function removalButton(endpoint) {
  async function remove() {
    await send("DELETE", pathOf(endpoint));
    return `${endpoint.name} was removed.`;
  }

  const onclick = () => ask(`Remove ${endpoint.name}?`, "Remove", remove, el("p", "Its waiting messages go with it."));
  return may("write") && button("Remove…", onclick, "danger");
}

function setAside(endpoint) {
  const discard = async () => (await send("DELETE", `${pathOf(endpoint)}/set_aside`)).message;
  const onclick = () => ask(`Discard ${count(endpoint.set_aside, "message")}?`, "Discard", discard);
  return el(
    "section",
    el("h2", `Refused by ${endpoint.name}`),
    table(`Refused by ${endpoint.name}`, endpoint.refused, {
      Message: (message) => message.title,
      Reason: (message) => message.error,
      "Set aside": (message) => when(message.set_aside_at),
    }),
    el(
      "div.pager",
      muted(endpoint.set_aside > MOST_SHOWN && `The first ${MOST_SHOWN} of ${endpoint.set_aside}.`),
      actions(testButton(endpoint, "Try again"), may("write") && button("Discard…", onclick)),
    ),
  );
}

function additionForm(additions) {
  async function add({ url, name, tag, topics, digest, minor }) {
    const chosen = { topics: topics ? topics.split(",") : null, digest: digest || null, skip_minor: !minor };
    const { secret } = await send("POST", "/api/endpoints", { url, name, tag: tag?.trim() || null, ...chosen });
    additions.count += 1;
    if (!secret) return "Added. Test it to be sure.";
    ask("The signing secret", "Done", () => {}, el("p", "It is not shown again."), el("p", el("code", secret)));
  }

  const addresses = "A webhook, a Slack or Discord webhook, or an Apprise URL such as mailtos://user:password@host";
  const shown = form(
    "Add endpoint",
    add,
    field("URL", input("url", "", { required: true }), addresses),
    field("Name", input("name", "", { maxlength: 100 }), "Shown in place of the URL, which is never shown again."),
    !tagLimit() && field("Tag", input("tag"), "Optional. It then hears only of the shops with this tag."),
    el(
      "div.pairs",
      field("Topics", select("topics", "", TOPICS), "Usually changes, alerts and audits. A webhook gets all."),
      field("Send", select("digest", "", RHYTHMS), "Digests are for e-mail and chat."),
    ),
    field("Also edits of dates and formatting", checkbox("minor", false)),
  );
  // A form is kept while this value stays, so this empties it once an endpoint has been added.
  shown.dataset.keep = additions.count;
  return shown;
}
