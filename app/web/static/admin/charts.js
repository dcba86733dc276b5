/** Charts made of list items, so that a screen reader gets the figures too. */

import { h } from "../shared/dom.js";
import { count } from "./format.js";
import { locale, t } from "./locale.js";

const MOST_BARS = 8;

export const share = (fraction) => `--share: ${(100 * fraction).toFixed(1)}%`;

/** Upright bars, for `{size: count}`. */
export const histogram = (title, counts) => chart("histogram", title, Object.entries(counts));

/** Lying bars, the largest first, for `{category: count}`. */
export function ranking(title, counts, nameOf) {
  const sorted = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const bars = sorted.slice(0, MOST_BARS).map(([key, value]) => [nameOf(key), value]);
  const rest = sorted.slice(MOST_BARS).reduce((sum, [, value]) => sum + value, 0);
  return chart("ranking", title, rest ? [...bars, [t.statistics.others, rest]] : bars);
}

function chart(kind, title, bars) {
  const largest = Math.max(0, ...bars.map(([, value]) => value));
  if (!largest) return null;
  const figure = new Intl.NumberFormat(locale(), {
    notation: kind === "histogram" ? "compact" : "standard",
  });
  const items = bars.map(([name, value]) =>
    h(
      "li",
      { style: share(value / largest), title: `${name}: ${count(value)}`, class: !value && "nil" },
      h("span.name", null, name),
      h("span.bar"),
      h("span.value", null, figure.format(value)),
    ),
  );
  return h("figure", null, h("figcaption.caption", null, title), h(`ol.${kind}`, null, items));
}
