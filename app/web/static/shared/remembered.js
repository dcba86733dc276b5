/** What the pages keep in `localStorage` or `sessionStorage`, either of which may be blocked. */

/** `read` gives null and `write` gives false where the browser refuses. */
export function stored(storage, name) {
  const key = `tensaku.${name}`;
  return {
    read: () => unlessRefused(() => window[storage].getItem(key)),
    write: (value) => unlessRefused(() => window[storage].setItem(key, value)) !== null,
    /** Calls `listener` when another tab writes it. */
    watch: (listener) => addEventListener("storage", (event) => event.key === key && listener()),
  };
}

/** A string that is kept only in memory where it cannot be stored. */
export function remembered(storage, name) {
  const { read, write } = stored(storage, name);
  let value = read() ?? "";
  return {
    get: () => value,
    set(next) {
      value = next;
      write(next);
    },
  };
}

/** Null for anything but JSON. */
export const parsed = (json) => unlessRefused(() => JSON.parse(json));

function unlessRefused(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
