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
  stamp: (project) => project.listed_urls,
  load: ({ project }) => Promise.all([get(`${projectPath(project)}/urls`), loadHeaders(projectPath(project))]),
  draw([{ urls }, headers], audit) {
    const { project } = audit;
    const path = projectPath(project);
    return el(
      "div.narrow",
      card("Crawling", form("Save", saving(project, urls), optionFields(project, urls))),
      el("div", mutesTable(audit)),
      headersCard(headers, path),
      deletionCard("audit", hostOf(project.url), "Its crawls and its report are deleted for good.", path, "/audits"),
    );
  },
};

/** Sends only what was edited, so that what was saved elsewhere in the meantime stays. */
function saving(project, urls) {
  let saved = { ...project, urls_text: urls.join("\n"), next_crawl_at: undefined };
  return async (values) => {
    const options = optionsOf(values, saved);
    const edited = Object.entries(options).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name]),
    );
    await send("PATCH", projectPath(project), Object.fromEntries(edited));
    saved = options;
    return "Saved. It takes effect at the next crawl.";
  };
}
