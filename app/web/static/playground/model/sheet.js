/** The notes as a part of the editor's state, so that one history holds them and the text. */

import {
  StateEffect,
  StateField,
  history,
  invertedEffects,
} from "../../vendor/codemirror/codemirror.js";
import { takeAnswer } from "./answers.js";
import { isOpen } from "./note.js";
import { followTyping } from "./typing.js";

const UNDO_STEPS = 1000;

/**
 * `rewriting` is the id of the note that is being typed over. `lost` remembers the notes whose
 * words were deleted, so that a sentence that is retyped or moved keeps its dismissals.
 */
export const sheetOf = (notes) => ({ notes, rewriting: null, lost: [] });

/** A step of the history. The sheet is given for the text after the step. */
export const setSheet = StateEffect.define();
/** These two are no steps: Undo passes over them. */
export const addAnswer = StateEffect.define();
export const startRewriting = StateEffect.define();

export const isStep = (transaction) =>
  transaction.docChanged || transaction.effects.some((effect) => effect.is(setSheet));

export const sheetField = StateField.define({
  create: () => sheetOf([]),
  update(sheet, transaction) {
    // Of steps that are undone together, the earliest comes last.
    const given = transaction.effects.findLast((effect) => effect.is(setSheet));
    if (given) return withoutIdleOwn({ ...given.value, rewriting: null });
    if (transaction.docChanged) {
      sheet = followTyping(sheet, transaction.startState.doc.toString(), transaction.changes);
    } else if (transaction.selection) {
      sheet = followCaret(sheet, transaction.selection.main);
    }
    for (const effect of transaction.effects) {
      if (effect.is(startRewriting)) sheet = { ...sheet, ...effect.value };
      if (effect.is(addAnswer)) {
        const { answer, options } = effect.value;
        sheet = takeAnswer(sheet, transaction.newDoc.toString(), answer, options);
      }
    }
    return withoutIdleOwn(sheet);
  },
});

export const sheetWithHistory = (notes) => [
  sheetField.init(() => sheetOf(notes)),
  history({ minDepth: UNDO_STEPS }),
  // Every change of the text is a step, so an undo always returns to the text of this very sheet.
  invertedEffects.of((transaction) =>
    isStep(transaction) ? [setSheet.of(transaction.startState.field(sheetField))] : [],
  ),
];

function followCaret(sheet, { from, to }) {
  const note = sheet.notes.find(({ id }) => id === sheet.rewriting);
  return note && (from < note.start || to > note.end) ? { ...sheet, rewriting: null } : sheet;
}

/** A place that the learner chose and then left as it was needs no note. */
function withoutIdleOwn(sheet) {
  const isIdle = (note) => note.kind === "own" && isOpen(note) && note.id !== sheet.rewriting;
  if (!sheet.notes.some(isIdle)) return sheet;
  return { ...sheet, notes: sheet.notes.filter((note) => !isIdle(note)) };
}
