// Calls the JSON API with the session cookie.

const PATIENCE_MS = 60_000;

export class ApiError extends Error {
  constructor(status, code, message, reply) {
    super(message);
    Object.assign(this, { status, code, reply });
  }
}

/** A path with a query, without the values that are empty. */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A whole number beyond 2^53, such as an id in a shop's metadata, keeps its digits when it is written again. */
export function parseJson(text) {
  const exact = (_, value, { source }) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? JSON.rawJSON(source) : value;
  return JSON.parse(text, JSON.rawJSON && /\d{16}/.test(text) ? exact : undefined);
}

export const get = (path, query) => send("GET", withQuery(path, query));

export async function send(method, path, body) {
  let response, reply;
  try {
    response = await fetch(path, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = parseJson(await response.text());
  } catch {
    if (!response) throw new ApiError(undefined, "no_answer", "The server does not answer.");
  }
  if (reply && response.ok) return reply;
  if (typeof reply?.error === "string") throw new ApiError(response.status, reply.code, reply.error);
  // A proxy in front of a stopped server answers too, in HTML or in JSON of its own.
  throw new ApiError(response.status, "no_answer", `The server gave no usable answer (${response.status}).`, reply);
}

/** Wraps a costly `load`, which then runs again only when the stamp differs from the last one. */
export function whenChanged(load) {
  let last;
  return async (stamp, ...rest) => {
    if (last?.stamp !== stamp) last = { stamp, value: await load(...rest) };
    return last.value;
  };
}
