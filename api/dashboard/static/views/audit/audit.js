// One audit project: its crawl, and the tab that is open.

import { get, send, whenChanged } from "../../lib/api.js";
import { el, outsideLink } from "../../lib/dom.js";
import { duration, hostOf, moment, number, when } from "../../lib/format.js";
import { form } from "../../lib/forms.js";
import { card, empty, heading, muted, tabBar, table } from "../../lib/parts.js";
import { unknownAddress } from "../../lib/router.js";
import { deletionCard } from "../settings.js";
import { crawlControls, crawlState, crawlSummary, issueCounts, projectPath } from "./crawl.js";
import { graphTab } from "./graph.js";
import { issuesTab } from "./issues.js";
import { linksTab, pagesTab } from "./lists.js";
import { optionFields, optionsOf } from "./options.js";

const CRAWL_COLUMNS = {
  Started: (crawl) => moment(crawl.start),
  Outcome: (crawl) => [crawlState(crawl), muted(crawl.error)],
  Took: (crawl) => (crawl.end ? duration((new Date(crawl.end) - new Date(crawl.start)) / 1000) : "–"),
  URLs: (crawl) => number(crawl.total_urls),
  Issues: issueCounts,
};

// Each tab's functions get the project and the route.
const TABS = {
  issues: issuesTab,
  pages: pagesTab,
  links: linksTab,
  graph: graphTab,
  crawls: {
    label: "Crawls",
    load: (project) => get(`${projectPath(project)}/crawls`),
    draw: ({ crawls }) => table("Crawls", crawls, CRAWL_COLUMNS),
  },
  settings: { label: "Settings", load: () => null, draw: (_, project) => settings(project) },
};

export function audit(route) {
  const name = route.tab ?? "issues";
  if (!Object.hasOwn(TABS, name)) return { load: unknownAddress };
  const loadTab = whenChanged(TABS[name].load);
  return {
    async load() {
      const project = await get(projectPath(route));
      return [project, await loadTab(JSON.stringify(project.last_crawl), project, route)];
    },
    busy: ([project]) => project.last_crawl?.crawling,
    draw: ([project, data]) => [
      auditHeading(project),
      el("div", project.last_crawl && crawlSummary(project)),
      tabBar(`#/audits/${route.id}`, TABS, name),
      project.last_crawl || name === "settings"
        ? TABS[name].draw(data, project, route)
        : empty("This site has not been crawled", "Start a crawl, and its report grows here as pages are read."),
    ],
  };
}

function auditHeading(project) {
  const crawl = project.last_crawl;
  return heading(hostOf(project.url), {
    back: { href: "#/audits", label: "Audits" },
    status: crawlState(crawl),
    about: [outsideLink(project.url, "Visit site"), crawl && ["Started ", when(crawl.start)]],
    controls: crawlControls(project),
  });
}

function settings(project) {
  const path = projectPath(project);
  async function save(values) {
    await send("PATCH", path, optionsOf(values));
    return "Saved. It takes effect at the next crawl.";
  }

  return el(
    "div.narrow",
    card("Crawling", form("Save", save, optionFields(project))),
    deletionCard("audit", hostOf(project.url), "Its crawls and its report are deleted for good.", path, "/audits"),
  );
}
