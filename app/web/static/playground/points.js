/** The grammar points in the page's language, fetched when a note first names one. */

import { locale } from "./locale.js";
import { points } from "./service.js";

const known = new Map();
const asked = new Set();

export const pointOf = (id) => known.get(locale())?.get(id);

/** Notes do without their points if this fails, and the next check tries again. */
export async function loadPoints() {
  const language = locale();
  if (asked.has(language)) return;
  asked.add(language);
  try {
    const { items } = await points(language);
    known.set(language, new Map(items.map((point) => [point.id, point])));
  } catch {
    asked.delete(language);
  }
}
