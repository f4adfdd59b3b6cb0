// Shows the view that the address names, and keeps it fresh.
//
// A view is a function of the route that returns {load, draw, busy}. `load()` fetches its data, `draw(data)` makes
// its elements, and `busy(data)` says that work is under way, which is then followed closely.

import { loadAccess } from "./access.js";
import { ApiError, withQuery } from "./api.js";
import { button, el, patch } from "./dom.js";
import { problem } from "./problems.js";

const BUSY_MS = 1000;
const IDLE_MS = 15_000;
const RETRY_MS = 5000;

let routes;
let current;

export function startRouter(known) {
  routes = known;
  addEventListener("hashchange", () => {
    // Back or Forward leaves the view that asked. `go` keeps a question, which may be about where it leads.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    open();
  });
  document.addEventListener("visibilitychange", refresh);
  open();
}

/** Leaves the current view at once, so that it never asks again for what was just deleted. */
export function go(path, query) {
  const address = withQuery(`#${path}`, query);
  // Enter in a filter's box sends a change and then a submit. Back must not have to undo both.
  if (address !== location.hash) history.pushState(null, "", address);
  open();
}

/** The view's address with some of its query changed. A list starts again at its top, unless the change says where. */
export const linkTo = ({ path, query }, changes) =>
  withQuery(`#${path}`, { ...query, offset: null, cursor: null, before: null, ...changes });

export function focusHeading() {
  document.querySelector("h1")?.focus();
}

/** Load the current view's data again now. */
export async function refresh() {
  const visit = current;
  clearTimeout(visit.timer);
  if (document.hidden && visit.drawn) return;
  const turn = ++visit.turn;
  const isLatest = () => visit === current && turn === visit.turn;
  const started = performance.now();
  let pause = RETRY_MS;
  try {
    const [data] = await Promise.all([visit.view.load?.(), loadAccess()]);
    if (!isLatest()) return;
    showTrouble(null);
    show(visit, visit.view.draw(data));
    visit.drawn = true;
    pause = visit.view.busy?.(data) ? BUSY_MS : IDLE_MS;
  } catch (error) {
    if (!isLatest()) return;
    showTrouble(error);
    if (!visit.drawn) show(visit, el("h1.hidden", { tabindex: -1 }, "This view cannot be shown"));
    if (error.status < 500) pause = IDLE_MS;
  }
  // A slow server is asked less often.
  visit.timer = setTimeout(refresh, pause + 2 * (performance.now() - started));
}

function open() {
  const [path, search] = (location.hash.slice(1) || "/").split("?");
  const route = routes.find((each) => each.path.test(path));
  const query = Object.fromEntries(new URLSearchParams(search));
  clearTimeout(current?.timer);
  const view = route?.view({ path, query, ...route.path.exec(path).groups }) ?? { load: unknownAddress };
  current = { view, turn: 0, isFirst: !current };
  for (const link of document.querySelectorAll("#sections a")) {
    link.ariaCurrent = link.hash === route?.section ? "page" : null;
  }
  document.getElementById("view").ariaBusy = "true";
  refresh();
}

export function unknownAddress() {
  throw new ApiError(404, "not_found", "The dashboard has no such page.");
}

function show(visit, content) {
  const [shown, fresh] = [document.getElementById("view"), el("div", { id: "view" }, content)];
  const focused = document.activeElement;
  const hadFocus = shown.contains(focused);
  if (visit.placed) {
    patch(shown, fresh);
    if (hadFocus && !focused.isConnected) document.querySelector("h1").focus({ preventScroll: true });
  } else {
    shown.replaceWith(fresh);
    // A tab or filter that led here keeps the focus. Otherwise the heading takes it, and is read out.
    const twin = hadFocus && focused.id && document.getElementById(focused.id);
    if (!twin) scrollTo(0, 0);
    if (!visit.isFirst) (twin || fresh.querySelector("h1")).focus({ preventScroll: true });
  }
  visit.placed = true;
  document.title = `${document.querySelector("h1").textContent} · shopcrawl`;
}

function showTrouble(error) {
  const [path, query] = location.hash.split("?");
  // The form that set a refused filter is not drawn, so it needs another way out.
  const wayOut = error?.status === 400 && query && el("a", { href: path }, "Clear the filters");
  const content = error && problem(error, button("Try again", refresh), wayOut);
  patch(document.getElementById("trouble"), el("div", { id: "trouble", role: "alert" }, content));
}
