/** What the page says of the text as a whole. It never says that the text is right. */

import { byId, patch } from "../shared/dom.js";
import { describe, words } from "./locale.js";
import { isUnsaved } from "./saving.js";
import { MAX_CHARACTERS, countCharacters } from "./service.js";

const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

export function drawSummary(draft, checker) {
  const state = stateOf(draft, checker);
  const { heading, remark } = words().states[state];
  const edits = draft.open.filter(({ kind }) => kind === "edit");
  const doubts = draft.open.length - edits.length;
  patch(byId("status"), state === "marked" ? heading(edits.length, doubts) : heading);
  patch(byId("remark"), remark);
  byId("status").dataset.state = state;
  byId("accept-all").hidden = edits.length < 2;
  byId("accept-all").disabled = edits.some((note) => draft.isOutdated(note));

  // The key's form tells of a refused key.
  const problem = checker.problem?.status !== 401 && checker.problem;
  byId("problem").hidden = !problem;
  patch(byId("problem").firstElementChild, problem && describe(problem));
  byId("retry").hidden = problem?.status === 413;
}

export function drawPaper(draft) {
  const length = countCharacters(draft.text);
  patch(byId("length"), length > 0 && words().length(length, MAX_CHARACTERS));
  byId("length").classList.toggle("over", length > MAX_CHARACTERS);
  byId("placeholder").hidden = length > 0;
  byId("copy").disabled = byId("clear").disabled = byId("own").disabled = !length;
  byId("undo").disabled = !draft.canUndo;
  byId("redo").disabled = !draft.canRedo;
  patch(byId("unsaved"), isUnsaved() && words().unsaved);
}

function stateOf(draft, checker) {
  if (!draft.text.trim()) return "empty";
  if (checker.problem) return "failed";
  if (checker.busy) return "checking";
  if (draft.open.length) return "marked";
  if (draft.notes.length) return "done";
  return JAPANESE.test(draft.text) ? "clean" : "foreign";
}
