// The user's own ids on a shop: shown, and as the fields of a form.

import { tagLimit } from "../../lib/access.js";
import { parseJson, withQuery } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { field, input, textarea } from "../../lib/forms.js";
import { InputError } from "../../lib/problems.js";

/** The `external_id`, and each tag as a link to its shops. */
export function ownIds({ external_id: id, tags }) {
  const tagLink = (tag) => el("a.badge.plain", { href: withQuery("#/shops", { tag }) }, tag);
  const parts = [id && el("span", { title: "Your id" }, id), ...(tagLimit() ? [] : tags.map(tagLink))].filter(Boolean);
  return parts.length > 0 && el("span.ids", parts);
}

export const idField = (id) => field("Your id", input("external_id", id), "Comes back as external_id.");

export const tagsField = (tags, id = "field-tags") =>
  !tagLimit() &&
  field("Tags", input("tags", tags.join(", "), { id }), "Separated by commas. A key can be limited to one.");

export function metadataField(metadata) {
  const text = Object.keys(metadata).length ? JSON.stringify(metadata, null, 2) : "";
  return field("Metadata", textarea("metadata", [text]), 'A JSON object, such as {"plan": "gold"}');
}

export const typedTags = (text = "") =>
  text
    .split(",")
    .map((tag) => tag.trim())
    .filter(Boolean);

export function typedMetadata(text) {
  let metadata;
  try {
    metadata = parseJson(text.trim() || "{}");
  } catch {
    metadata = null;
  }
  if (!metadata || Object.getPrototypeOf(metadata) !== Object.prototype)
    throw new InputError('Metadata must be a JSON object, such as {"plan": "gold"}.');
  return metadata;
}
