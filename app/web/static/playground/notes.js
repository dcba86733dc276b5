/** The notes in the margin, one for each edit. */

import typeNames from "../../edit-types.js";
import { byId, h, patch } from "../shared/dom.js";
import { describe, locale, words } from "./locale.js";

export function drawNotes(draft, selected, actions) {
  const items = draft.notes.map((note, index) =>
    h(
      `li.note.${note.status}`,
      {
        "data-key": note.id,
        class: note.id === selected && "selected",
        onclick: () => actions.select(note),
      },
      h("span.number", null, index + 1),
      note.status === "open"
        ? openNote(note, draft.text, actions)
        : decidedNote(note, draft.text, actions),
    ),
  );
  patch(byId("notes"), items);
}

export const elementOf = (note) => byId("notes").querySelector(`[data-key="${note.id}"]`);

function openNote(note, text, actions) {
  const { type, confidence, explanation, replacement, alternatives } = note.edit;
  const percent = Math.floor(confidence * 100);
  const about = { "aria-describedby": `change-${note.id} why-${note.id}` };
  const alternative = (other) =>
    button("alternative", other || words().deleteMark, () => actions.accept(note, other), {
      lang: other && "ja",
      title: words().useInstead,
    });
  return [
    h(
      "div.note-head",
      null,
      h("h3.caption", null, typeNames[locale()][type] ?? typeNames[locale()].other),
      h("span.confidence", { style: `--share: ${percent}%` }, words().confidence(percent)),
    ),
    change(note, replacement, contextOf(note, text, 5)),
    h("p.explanation", { id: `why-${note.id}` }, explanation),
    h(
      "div.choices",
      null,
      button("primary", words().accept, () => actions.accept(note), about),
      button("quiet", words().dismiss, () => actions.dismiss(note), about),
      alternatives.length > 0 &&
        h("span.alternatives", null, words().or, alternatives.map(alternative)),
    ),
  ];
}

function decidedNote(note, text, actions) {
  const { feedback } = note;
  return [
    h(
      "div.note-head",
      null,
      change(note, note.replacement, contextOf(note, text, 2)),
      h("span.verdict", null, words()[note.status]),
    ),
    h(
      "div.choices",
      null,
      button("quiet", words().undo, () => actions.reopen(note)),
      feedback !== "sent" &&
        button("quiet", words().sendFeedback, () => actions.sendFeedback(note), {
          "aria-describedby": "feedback-terms",
          "aria-busy": feedback === "sending",
        }),
      h(
        "span.fine",
        { role: "status", "data-key": "outcome" },
        feedback === "sent" && words().feedbackSent,
        feedback instanceof Error && `${words().feedbackFailed} ${describe(feedback)}`,
      ),
    ),
  ];
}

function button(kind, text, action, attributes) {
  // The second half of a double click would land on whatever took this button's place.
  const onclick = (event) => {
    event.stopPropagation();
    if (event.detail < 2) action();
  };
  return h(`button.${kind}`, { ...attributes, onclick }, text);
}

function change({ id, edit }, replacement, [before, after]) {
  const pen = [
    edit.original && h("del", null, edit.original),
    replacement && h("ins", null, replacement),
  ];
  return h("p.change", { lang: "ja", id: `change-${id}` }, before, pen, after);
}

/** Up to `most` whole characters on each side, within the sentence. */
function contextOf({ start, end }, text, most) {
  const reach = 2 * most + 2;
  const before = [...text.slice(Math.max(0, start - reach), start).match(/[^。！？\n]*$/)[0]];
  const after = [...text.slice(end, end + reach).match(/^[^。！？\n]*[。！？]?/)[0]];
  return [
    (before.length > most ? "…" : "") + before.slice(-most).join(""),
    after.slice(0, most).join("") + (after.length > most ? "…" : ""),
  ];
}
