// An audit's schedule, options and mutes.

import { get, send } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { hostOf } from "../../lib/format.js";
import { form } from "../../lib/forms.js";
import { card } from "../../lib/parts.js";
import { headersCard, loadHeaders } from "../secret-headers.js";
import { deletionCard } from "../settings.js";
import { projectPath } from "./crawl.js";
import { mutesTable } from "./mutes.js";
import { optionFields, optionsOf } from "./options.js";

export const settingsTab = {
  label: "Settings",
  // Loaded once for each visit. After that only saving changes it.
  stamp: (project) => project.id,
  async load({ project }) {
    const [urls, headers] = await Promise.all([loadUrls(project), loadHeaders(projectPath(project))]);
    return { urls, headers, saves: 0 };
  },
  draw(loaded, audit) {
    const { project } = audit;
    const path = projectPath(project);
    return el(
      "div.narrow",
      card("Crawling", optionsForm(project, loaded)),
      el("div", mutesTable(audit)),
      headersCard(loaded.headers, path),
      deletionCard("audit", hostOf(project.url), "Its crawls and its report are deleted for good.", path, "/audits"),
    );
  },
};

const loadUrls = async (project) => (await get(`${projectPath(project)}/urls`)).urls;

/** Sends only what was edited, so that what was saved elsewhere in the meantime stays. */
function optionsForm(project, loaded) {
  const shown = { ...project, urls_text: loaded.urls.join("\n"), next_crawl_at: undefined };

  async function save(values) {
    const edited = Object.entries(optionsOf(values, shown)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(shown[name]),
    );
    await send("PATCH", projectPath(project), Object.fromEntries(edited));
    Object.assign(loaded, { urls: await loadUrls(project), saves: loaded.saves + 1 });
    return "Saved. It takes effect at the next crawl.";
  }

  const element = form("Save", save, optionFields(project, loaded.urls));
  // Drawn anew after each save, with what is stored.
  element.dataset.keep += loaded.saves;
  return element;
}
