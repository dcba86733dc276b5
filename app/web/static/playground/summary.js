/** What the page says of the text as a whole. */

import { byId, h, patch } from "../shared/dom.js";
import { describe, words } from "./locale.js";
import { MAX_CHARACTERS, countCharacters } from "./service.js";

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

export function drawSummary(draft, checker) {
  const state = stateOf(draft, checker);
  const { heading, remark } = words().states[state];
  const open = draft.open.length;
  patch(byId("status"), state === "marked" ? heading(open) : heading);
  patch(
    byId("remark"),
    // The stamp says "seen", not "perfect": a mistake may have been missed.
    (state === "clean" || state === "done") &&
      h("span.stamp", { lang: "ja", "aria-hidden": true }, "みました"),
    remark && h("p", null, remark),
  );
  byId("status").dataset.state = checker.busy ? "checking" : state;
  byId("accept-all").hidden = open < 2;
  byId("feedback-terms").hidden = open === draft.notes.length;

  const { problem } = checker;
  byId("problem").hidden = !problem;
  patch(byId("problem").firstElementChild, problem && describe(problem));
  byId("retry").hidden = [401, 413].includes(problem?.status);

  const length = countCharacters(draft.text);
  patch(byId("length"), length > 0 && words().length(length, MAX_CHARACTERS));
  byId("length").classList.toggle("over", length > MAX_CHARACTERS);
  byId("copy").disabled = byId("clear").disabled = !length;
}

function stateOf(draft, checker) {
  if (!draft.text.trim()) return "empty";
  if (checker.problem) return "failed";
  if (draft.open.length) return "marked";
  if (checker.busy) return "checking";
  if (draft.notes.length) return "done";
  return JAPANESE.test(draft.text) ? "clean" : "foreign";
}
