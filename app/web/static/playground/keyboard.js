/** Going through the notes without a mouse. */

import { byId } from "../shared/dom.js";
import { elementOf } from "./notes.js";

export const focusNote = (note) => elementOf(note).querySelector("button").focus();

export function listenToKeys({ draft, checker, actions }) {
  const field = byId("text");
  const noteAt = ({ target }) =>
    draft.notes.find(({ id }) => id === Number(target.closest(".note")?.dataset.key));

  field.addEventListener("keydown", async (event) => {
    if (event.isComposing || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (checker.busy || checker.problem) await checker.now();
    // The learner may have typed on meanwhile.
    if (!checker.busy && draft.open.length) focusNote(draft.open[0]);
  });

  // On a click, selecting waits for the click itself.
  byId("notes").addEventListener("focusin", (event) => {
    if (event.target.matches(":focus-visible")) actions.select(noteAt(event));
  });

  byId("notes").addEventListener("keydown", (event) => {
    const note = noteAt(event);
    const step = (by) => focusNote(draft.notes[draft.notes.indexOf(note) + by] ?? note);
    const dismiss = () => note.status === "open" && actions.dismiss(note);
    const action = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Delete: dismiss,
      Backspace: dismiss,
      Escape: () => {
        field.focus();
        field.setSelectionRange(note.end, note.end);
      },
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
