/** Going through the notes without a mouse, and undoing from anywhere on the page. */

import { byId } from "../shared/dom.js";
import { cardOf, idOf } from "./margin.js";

export function focusNote(id) {
  const card = cardOf(id);
  (card?.querySelector(".choices button") ?? card)?.focus();
}

export function listenToKeys({ view, draft, checker, actions }) {
  byId("editor").addEventListener("keydown", async (event) => {
    if (event.isComposing || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const { text } = draft;
    if (checker.busy || checker.problem) await checker.now();
    // The learner may have typed on, or gone elsewhere, meanwhile.
    if (draft.text === text && view.hasFocus) focusNote((draft.open[0] ?? draft.notes[0])?.id);
  });

  addEventListener("keydown", (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || event.target.closest("input, #editor")) return;
    const action = { z: event.shiftKey ? draft.redo : draft.undo, y: draft.redo }[
      event.key.toLowerCase()
    ];
    if (!action) return;
    event.preventDefault();
    action();
  });

  const list = byId("notes");
  // On a click, selecting waits for the click itself.
  list.addEventListener("focusin", ({ target }) => {
    // Focus also moves in the middle of drawing.
    if (target.matches(":focus-visible")) queueMicrotask(() => actions.select(idOf(target)));
  });

  list.addEventListener("keydown", (event) => {
    const id = idOf(event.target);
    const step = (to) =>
      focusNote((cardOf(id)?.[to] ?? cardOf(id) ?? list.firstChild)?.dataset.key);
    // A key that is held down must not go through every note.
    const dismiss = () => event.repeat || actions.dismiss(id);
    const action = {
      ArrowDown: () => step("nextSibling"),
      ArrowUp: () => step("previousSibling"),
      Delete: dismiss,
      Backspace: dismiss,
      Enter: event.repeat && (() => {}),
      Escape: () => actions.returnToText(id),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
