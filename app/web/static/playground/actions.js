/** What the buttons and keys of a note do. */

import { byId } from "../shared/dom.js";
import { reveal } from "./editor.js";
import { focusNote } from "./keyboard.js";
import { cardOf } from "./margin.js";
import { oneColumn } from "./screen.js";

/** `page` has the editor's `view`, the `draft`, the `margin`, `sending` and `draw()`. */
export function actionsOf(page) {
  /** From the keyboard, a decision leads on to the next open note. */
  function decide(id, change) {
    const byKeyboard = document.activeElement.matches("button:focus-visible, li:focus-visible");
    if (!change()) return;
    const { open } = page.draft;
    const start = page.draft.find(id)?.start;
    const next = open.find((note) => note.start >= start) ?? open[0];
    if (byKeyboard) focusNote(next?.id ?? id);
  }

  const actions = {
    accept: (id, words) => decide(id, () => page.draft.accept([id, words])),
    dismiss: (id) => decide(id, () => page.draft.dismiss(id)),
    reopen: (id) => decide(id, () => page.draft.reopen(id)),
    acceptAll() {
      const edits = page.draft.open.filter(({ kind }) => kind === "edit");
      const choices = edits.map(({ id, finding }) => [id, finding.replacement]);
      decide(edits[0].id, () => page.draft.accept(...choices));
    },
    rewrite(id) {
      page.margin.docked = null;
      page.draft.rewrite(id);
      page.view.focus();
    },
    select(id) {
      if (page.margin.selected === id) return;
      page.margin.selected = id;
      page.draw();
    },
    /** Brings a note into view without taking its words out of view. */
    showNote(id) {
      page.margin.selected = page.margin.docked = id;
      page.draw();
      const note = page.draft.find(id);
      if (!note) return;
      if (oneColumn.matches) reveal(page.view, note.start);
      else byId("notes-frame").scrollTo({ top: cardOf(id).offsetTop });
    },
    undock() {
      page.margin.docked = null;
      page.draw();
    },
    returnToText(id) {
      const note = page.draft.find(id);
      actions.undock();
      if (note) page.view.dispatch({ selection: { anchor: note.end }, scrollIntoView: true });
      page.view.focus();
    },
    togglePreview(id) {
      page.sending.togglePreview(id);
      cardOf(id)?.querySelector(".preview")?.scrollIntoView({ block: "nearest" });
    },
    send: (id, parcels) => page.sending.send(id, parcels),
    withdraw: (token, key) => page.sending.withdraw(token, key),
  };
  return actions;
}
