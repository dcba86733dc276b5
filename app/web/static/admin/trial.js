/** Tries a sentence on a model that need not be active. */

import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./forms.js";
import { marked, mixed, redPen } from "./japanese.js";
import { locale, t } from "./locale.js";
import { call } from "./session.js";

let modelId = null;
let latest = null;

export const putOnTrial = (id) => (modelId = id);

/** For when it may no longer hold. The sentence stays, to be tried again or on another model. */
export function forgetAnswer() {
  latest = null;
  patch(byId("trial-answer"));
}
window.addEventListener("hashchange", forgetAnswer);
byId("locale").addEventListener("change", forgetAnswer);

onSubmit(byId("trial"), async (fields) => {
  const body = (latest = { text: fields.get("text"), locale: locale() });
  let answer = null;
  patch(byId("trial-answer"), h("p.fine", null, t.trial.waiting));
  try {
    answer = await call("POST", `models/${modelId}/correct`, { body });
  } finally {
    if (body === latest) patch(byId("trial-answer"), answer && answerOf(answer));
  }
});

function answerOf({ text, edits, hints }) {
  const notes = [
    ...edits.map((edit) => [redPen(edit.original, edit.replacement), edit.explanation]),
    ...hints.map((hint) => [mixed(t.trial.check(hint.original)), hint.explanation]),
  ];
  return [
    marked(text, edits),
    !edits.length && h("p", null, t.trial.unchanged),
    h(
      "ul",
      null,
      notes.map(([place, explanation]) => h("li", null, place, " ", mixed(explanation))),
    ),
  ];
}
