/** Japanese text, marked as such so that it gets Japanese glyphs and a Japanese voice. */

import { commonEnds } from "../shared/difference.js";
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

/** A sentence in red pen. An edit's offsets count code points, hence the arrays. */
export function marked(text, corrected, edit) {
  const [before, after] = [[...text], [...corrected]];
  const { head, tail } = edit
    ? { head: edit.start, tail: before.length - edit.end }
    : commonEnds(before, after);
  const middle = (characters) => characters.slice(head, characters.length - tail).join("");
  return sentence([
    before.slice(0, head).join(""),
    redPen(middle(before), middle(after)),
    before.slice(before.length - tail).join(""),
  ]);
}

export const redPen = (wrong, right) => [
  wrong && h("del", { lang: "ja" }, wrong),
  right && h("ins", { lang: "ja" }, right),
];
