/** What was read from a file, alike in its preview and in its corpus. */

import { h } from "../shared/dom.js";
import { language } from "./format.js";
import { marked, mixed, redPen, sentence } from "./japanese.js";
import { t, wordFor } from "./locale.js";

const side = (title, text) => h("div", null, h("dt.fine", null, title), h("dd", null, text));

/** Each side stands whole under its title, so that a swapped pair looks swapped. */
export function pairOf({ source, changes, comment, l1 }) {
  const [written, corrected] = [(wrong) => redPen(wrong), (_, right) => redPen("", right)];
  return h(
    "div.about",
    null,
    h(
      "dl.pair",
      null,
      side(t.roles.source, marked(source, changes, written)),
      side(t.roles.correction, marked(source, changes, corrected)),
    ),
    comment && h("blockquote", null, mixed(comment)),
    l1 && h("p.fine", null, t.entries.l1(language(l1))),
  );
}

export const correctOf = (text) => h("div.about", null, sentence(text));

export function leftOutOf({ line, sheet, reason, detail, text }) {
  const place = [sheet && t.entries.sheet(sheet), line > 0 && t.entries.line(line)];
  return h(
    "div.about",
    null,
    text && sentence(text),
    h("p", null, mixed(wordFor(t.leftOut, reason) ?? detail)),
    h("p.fine", null, mixed(place.filter(Boolean).join(" · "))),
  );
}

export const leftOutCount = ({ dropped }) =>
  Object.values(dropped).reduce((sum, each) => sum + each, 0);

export const warningsOf = (warnings) =>
  warnings.map(({ code, detail, sheet }) => {
    const words = wordFor(t.warnings, code) ?? detail;
    return h("p.notice", null, mixed(sheet ? t.entries.inSheet(sheet, words) : words));
  });
