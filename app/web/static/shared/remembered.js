/** A string kept in `localStorage` or `sessionStorage`, or only in memory where they are blocked. */
export function remembered(storage, name) {
  const key = `tensaku.${name}`;
  let value = unlessBlocked(() => window[storage].getItem(key)) ?? "";
  return {
    get: () => value,
    set(next) {
      value = next;
      unlessBlocked(() => window[storage].setItem(key, next));
    },
  };
}

function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
