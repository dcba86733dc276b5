/** Japanese text, marked as such so that it gets Japanese glyphs and a Japanese voice. */

import { h } from "../shared/dom.js";

const JAPANESE_RUN = /([\p{sc=Han}\u3000-\u30ff\uff00-\uffef]+)/u;

export const sentence = (text) => h("p.marked", { lang: "ja" }, text);

/** For text that may quote Japanese. What is no string is left as it is. */
export function mixed(text) {
  if (typeof text !== "string") return text;
  const runs = text.split(JAPANESE_RUN);
  return h(
    "span",
    null,
    runs.map((run, i) => (i % 2 ? h("span", { lang: "ja" }, run) : run)),
  );
}

export const redPen = (wrong, right) => [
  wrong && h("del", { lang: "ja" }, wrong),
  right && h("ins", { lang: "ja" }, right),
];

/** A sentence in red pen. The offsets of `changes` count code points, hence the array. */
export function marked(text, changes, pen = redPen) {
  const characters = [...text];
  const between = (start = 0, end = undefined) => characters.slice(start, end).join("");
  return sentence([
    changes.map(({ start, end, replacement }, i) => [
      between(changes[i - 1]?.end, start),
      pen(between(start, end), replacement),
    ]),
    between(changes.at(-1)?.end),
  ]);
}
