// Counts the short timers that a page has pending, since content often follows one.
// Timers that keep setting new ones drive carousels and clocks, so only the start of such a chain counts.
(() => {
  const LONGEST_MS = 3000;
  const LONGEST_CHAIN = 2;
  const { setTimeout, clearTimeout } = window;
  const pending = new Set();
  let chain = 0;

  window.setTimeout = (callback, delay, ...args) => {
    if (typeof callback !== "function") return setTimeout(callback, delay, ...args);
    const link = chain + 1;
    const id = setTimeout(() => {
      pending.delete(id);
      chain = link;
      try {
        callback.apply(window, args);
      } finally {
        chain = 0;
      }
    }, delay);
    if (link <= LONGEST_CHAIN && delay <= LONGEST_MS) pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    pending.delete(id);
    clearTimeout(id);
  };
  window[Symbol.for("pendingTimers")] = pending;
})();
