/** Tries a sentence on a model that need not be active. */

import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./actions.js";
import { mixed, redPen, sentence } from "./japanese.js";
import { call } from "./session.js";

const WAITING = "Correcting… The first try can take several seconds, while the model loads.";

let modelId = null;

/** The sentence stays, so that it can be tried on one model after another. */
export function putOnTrial(id) {
  modelId = id;
  patch(byId("trial-answer"));
}

onSubmit(byId("trial"), async (fields) => {
  const asked = modelId;
  const body = { text: fields.get("text") ?? "" };
  let answer = null;
  patch(byId("trial-answer"), h("p.fine", null, WAITING));
  try {
    answer = await call("POST", `models/${asked}/correct`, { body });
  } finally {
    if (asked === modelId) patch(byId("trial-answer"), answer && answerOf(answer));
  }
});

function answerOf({ text, edits, hints }) {
  const notes = [
    ...edits.map((edit) => [redPen(edit.original, edit.replacement), edit.explanation]),
    ...hints.map((hint) => [mixed(`Check ${hint.original}:`), hint.explanation]),
  ];
  return [
    sentence(withEdits(text, edits)),
    !edits.length && h("p", null, "It changes nothing."),
    h(
      "ul",
      null,
      notes.map(([place, explanation]) => h("li", null, place, " ", mixed(explanation))),
    ),
  ];
}

function withEdits(text, edits) {
  const endOf = (edit) => edit?.utf16_end ?? 0;
  return [
    edits.map((edit, i) => [
      text.slice(endOf(edits[i - 1]), edit.utf16_start),
      redPen(edit.original, edit.replacement),
    ]),
    text.slice(endOf(edits.at(-1))),
  ];
}
