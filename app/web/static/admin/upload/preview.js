/** What a file would add, shown before anything is stored. */

import { byId, h, patch } from "../../shared/dom.js";
import { action } from "../actions.js";
import { mixed } from "../japanese.js";
import { rows } from "../listing.js";
import { t, wordFor } from "../locale.js";
import { correctOf, leftOutCount, leftOutOf, pairOf, warningsOf } from "../pairs.js";
import { isTurned } from "./columns.js";

const SHOWN_AT_ONCE = 5;

export function drawPreview(draft) {
  const { preview, isCurrent, isReading } = draft;
  // While the next reading is on its way the last one stays, faded, so that nothing jumps.
  const shown = isCurrent || isReading ? preview : null;
  const isRead = shown && !shown.refusal;
  byId("preview").classList.toggle("outdated", isReading && !isCurrent);
  patch(
    byId("reading"),
    isReading ? t.preview.reading : isRead ? summaryOf(shown) : t.preview.notRead,
  );
  patch(byId("warnings"), shown && warningsOf(shown.statistics.warnings));
  patch(byId("sides"), shown && sidesOf(draft));
  patch(byId("preview-pairs"), shown && firstOf("pairs", shown.pairs, pairOf));
  patch(byId("preview-rest"), shown && restOf(shown));
}

function summaryOf({ format, encoding, complete, statistics }) {
  const contents = t.corpora.contents(statistics.pairs, statistics.correct_sentences);
  const how = [wordFor(t.formats, format) ?? format, encoding && encodingName(encoding)];
  return [
    h(
      "b",
      null,
      (complete ? t.preview.found : t.preview.foundAtStart)(contents, leftOutCount(statistics)),
    ),
    h("span.fine", null, t.preview.readAs(how.filter(Boolean).join(" · "))),
  ];
}

/** The service names it as Python does, as in `utf_16_le`. */
const encodingName = (codec) =>
  wordFor(t.encodings, codec.replace(/^utf.(\d+).*/, "utf-$1")) ?? codec;

function sidesOf(draft) {
  const isInDoubt = draft.preview.refusal?.code === "swapped";
  const turn = (isSwapped) => () => draft.isCurrent && draft.change({ swap: String(isSwapped) });
  const swap = action(t.preview.swap, turn(!isTurned(draft)), { kind: "outlined", key: "swap" });
  return (
    (draft.preview.pairs.length > 0 || isInDoubt) && [
      h("h4", null, t.preview.rightWayRound),
      h(
        "div.actions",
        null,
        isInDoubt && action(t.preview.keep, turn(false), { kind: "outlined" }),
        swap,
      ),
    ]
  );
}

function firstOf(key, items, draw) {
  const list = (some) => rows(some, (item) => h("li", null, draw(item)));
  const more = items.slice(SHOWN_AT_ONCE);
  return [
    items.length > 0 && list(items.slice(0, SHOWN_AT_ONCE)),
    more.length > 0 &&
      h(
        "details",
        { "data-key": key },
        h("summary", null, t.preview.more(more.length)),
        list(more),
      ),
  ];
}

function restOf({ pairs, correct_sentences: correct, left_out: leftOut, statistics }) {
  const part = (key, items, total, open, content) =>
    items.length > 0 &&
    h(
      "details.finding",
      { "data-key": key, open: open && "" },
      h("summary", null, mixed(t.sized(t.entries.kinds[key], items.length, total))),
      content,
    );
  return [
    part("correct", correct, statistics.correct_sentences, !pairs.length, [
      h("p.fine", null, t.preview.correctAdvice),
      firstOf("correct", correct, correctOf),
    ]),
    part(
      "leftOut",
      leftOut,
      leftOutCount(statistics),
      true,
      firstOf("leftOut", leftOut, leftOutOf),
    ),
  ];
}
