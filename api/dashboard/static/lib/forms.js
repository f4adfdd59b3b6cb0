// Forms, buttons and dialogs that send something, and say how it went.

import { may, tagLimit } from "./access.js";
import { button, el } from "./dom.js";
import { notice, problem } from "./problems.js";
import { go, refresh } from "./router.js";

const TOAST_MS = 5000;
let toastTimer;

function toast(content, { stays = false } = {}) {
  const region = document.getElementById("toast");
  const clear = () => region.replaceChildren();
  clearTimeout(toastTimer);
  region.replaceChildren(content);
  if (stays) content.append(button("Dismiss", clear));
  else toastTimer = setTimeout(clear, TOAST_MS);
}

/** Runs `work` once at a time. The control is marked busy, not disabled, as that would drop the focus. */
async function perform(control, work, showProblem) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    const message = await work();
    if (typeof message === "string") toast(notice("good", message));
    if (document.getElementById("view")) await refresh();
  } catch (error) {
    showProblem(problem(error));
  } finally {
    control.ariaBusy = null;
  }
}

/** A click handler. `work` may return a sentence to show. */
export const acting = (work) => (event) => {
  // By the second half of a double click, the button may have become its opposite, as Pause becomes Resume.
  if (event.detail <= 1) perform(event.currentTarget, work, (shown) => toast(shown, { stays: true }));
};

/** A submit handler, which gives `work` the form's values. A failure is shown in the form, whose input stays. */
export const submitting = (work) => (event) => {
  event.preventDefault();
  const alert = event.target.querySelector("[role=alert]");
  alert.replaceChildren();
  // An earlier "Saved" must not stand beside this try's failure.
  document.getElementById("toast")?.replaceChildren();
  perform(
    event.target,
    () => work(valuesOf(event.target)),
    // By then the user may have closed the dialog, or left the view.
    (shown) => (alert.isConnected ? alert.replaceChildren(shown) : toast(shown, { stays: true })),
  );
};

function valuesOf(form) {
  const named = [...form.elements].filter((control) => control.name);
  return Object.fromEntries(
    named.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]),
  );
}

/** The entries of a box. Those that it was `filledWith` stay as they are, as a pattern may end in a space. */
export function lines(text, filledWith = []) {
  if (text === filledWith.join("\n")) return filledWith;
  return text
    .split("\n")
    .map((line) => (filledWith.includes(line) ? line : line.trim()))
    .filter(Boolean);
}

/** A button, if the key has the scope that its work needs. */
export const action = (label, work, style = "plain", scope = "write") =>
  may(scope) && button(label, acting(work), style);

/** To a key without the scope, the form shows its values and has no button. */
export function formFor(scope, label, work, ...fields) {
  const attributes = { onsubmit: submitting(work), "data-keep": label };
  const submit = may(scope) && el("button.primary", label);
  const element = el("form", attributes, fields, el("div", { role: "alert" }), el("div.actions", submit));
  for (const control of element.elements) control.disabled ||= !submit;
  return element;
}

export const form = (...rest) => formFor("write", ...rest);

/** A form whose values become the view's query. A search box goes first; other fields apply as they change. */
export function filters(route, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    const chosen = Object.entries(valuesOf(event.currentTarget)).map(([name, value]) => [
      name,
      value.trim?.() || value === true || null,
    ]);
    go(route.path, Object.fromEntries(chosen));
  };
  const onchange = (event) => event.target.type !== "search" && onsubmit(event);
  fields = fields.filter(Boolean);
  // A menu whose choices change, such as a list of versions, is drawn anew.
  const choices = fields.flatMap((each) =>
    [...each.querySelectorAll("option")].map((option) => [option.value, option.selected]),
  );
  const attributes = { onsubmit, onchange, role: "search", "data-keep": choices.join() };
  const [first, ...others] = fields;
  const submit = first.querySelector("[type=search]") && el("button", { id: "search" }, "Search");
  return el("form.filters", attributes, first, submit, others);
}

export function field(label, control, hint) {
  control.id ||= `field-${control.name}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const parts = [el("label", { for: control.id }, label), hint && el("small", { id: `${control.id}-hint` }, hint)];
  return control.type === "checkbox" ? el("div.check", control, parts) : el("div.field", parts[0], control, parts[1]);
}

const VERBATIM = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };

export const input = (name, value, attributes) => el("input", { name, value, ...VERBATIM, ...attributes });
export const search = (value, placeholder) => input("q", value, { type: "search", placeholder });
export const checkbox = (name, checked) => el("input", { name, type: "checkbox", checked: Boolean(checked) });

export const textarea = (name, entries, attributes) =>
  el("textarea", { name, rows: 3, ...VERBATIM, ...attributes }, entries.join("\n"));

/** `choices` holds pairs of a value and its label. A chosen value that they lack, as from a link, is shown too. */
export function select(name, chosen, choices) {
  const isChosen = ([value]) => `${value}` === `${chosen ?? ""}`;
  const option = (choice) => el("option", { value: choice[0], selected: isChosen(choice) }, choice[1]);
  return el("select", { name }, choices.map(option), chosen && !choices.some(isChosen) && option([chosen, chosen]));
}

/** A menu for `filters`. `labels` maps each value to its label. */
export const menuFilter = ({ query }, label, name, labels) =>
  field(label, select(name, query[name], [["", "Any"], ...Object.entries(labels)]));

export const tagFilter = ({ query }) => !tagLimit() && field("Tag", input("tag", query.tag, { size: 12 }));

/** Opens a modal form, which closes once `work` has succeeded. */
export function ask(title, label, work, ...fields) {
  const dialog = el("dialog", { "aria-labelledby": "question", onclose: () => dialog.remove() });
  const finish = async (values) => {
    const message = await work(values);
    dialog.close();
    return message;
  };
  dialog.append(el("h2", { id: "question" }, title), form(label, finish, fields));
  dialog.querySelector(".actions").prepend(button("Cancel", () => dialog.close()));
  document.body.append(dialog);
  dialog.showModal();
}
