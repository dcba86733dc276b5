/** The learner's text and notes, and all that can be done to them. */

import { commonEnds } from "./difference.js";
import {
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "../../vendor/codemirror/codemirror.js";
import { inOrder, isOpen, newNote, touchAround, withWords } from "./note.js";
import { addAnswer, setSheet, sheetField, sheetOf, startRewriting } from "./sheet.js";

export class Draft {
  #editor;
  #options;

  /** `editor` has a `state` and a `dispatch`. `options()` are those that a check would have now. */
  constructor(editor, options) {
    this.#editor = editor;
    this.#options = options;
  }

  get #sheet() {
    return this.#editor.state.field(sheetField);
  }

  get text() {
    return this.#editor.state.doc.toString();
  }

  /** In the order of the text. */
  get notes() {
    return this.#sheet.notes;
  }

  /** What the service found and the learner has yet to decide on. */
  get open() {
    return this.notes.filter((note) => isOpen(note) && note.kind !== "own");
  }

  get rewriting() {
    return this.#sheet.rewriting;
  }

  get canUndo() {
    return undoDepth(this.#editor.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#editor.state) > 0;
  }

  undo = () => undo(this.#editor);
  redo = () => redo(this.#editor);

  find(id) {
    return this.notes.find((note) => note.id === id);
  }

  isOutdated(note) {
    return note.touched || JSON.stringify(note.options) !== JSON.stringify(this.#options());
  }

  /** Takes the service's answer for the present text and options. */
  mark(answer) {
    this.#editor.dispatch({ effects: addAnswer.of({ answer, options: this.#options() }) });
  }

  /** Accepts `[id, words]` pairs as one step, unless one of them is outdated. */
  accept(...choices) {
    const stands = (note) => note && isOpen(note) && !this.isOutdated(note);
    if (!choices.length || !choices.every(([id]) => stands(this.find(id)))) return false;
    // The edits of one answer can each be applied by itself, so the open ones stay good.
    this.#putWords(choices, isOpen);
    return true;
  }

  dismiss(id) {
    const note = this.find(id);
    if (!note || !isOpen(note)) return false;
    this.#decide(note, withDismissed(this.notes, id, true));
    return true;
  }

  reopen(id) {
    const note = this.find(id);
    if (!note || isOpen(note)) return false;
    const notes = withDismissed(this.notes, id, false);
    if (note.words === note.finding.original) this.#decide(note, notes);
    else this.#putWords([[id, note.finding.original]], () => false, notes);
    return true;
  }

  /** Selects a note's words, so that what is typed next becomes the learner's own correction. */
  rewrite(id) {
    const note = this.find(id);
    if (note) this.#startRewriting(note, this.notes);
  }

  /** The same for the selected words, where the service found nothing. */
  rewriteSelection() {
    const { from, to } = this.#editor.state.selection.main;
    const original = this.text.slice(from, to);
    if (!original.trim()) return null;
    const known = this.notes.find((note) => note.start === from && note.end === to);
    const note = known ?? newNote("own", { original }, from, { options: this.#options() });
    this.#startRewriting(note, known ? this.notes : inOrder([...this.notes, note]));
    return note.id;
  }

  /** Puts another text and its notes in the place of these, as one step. */
  replace(text, notes = []) {
    const { head, tail } = commonEnds(this.text, text);
    const insert = text.slice(head, text.length - tail);
    this.#step({ from: head, to: this.text.length - tail, insert }, sheetOf(notes));
  }

  append(insert) {
    const changes = { from: this.text.length, insert };
    this.#editor.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  #startRewriting({ id, start, end }, notes) {
    this.#editor.dispatch({
      selection: { anchor: start, head: end },
      effects: startRewriting.of({ notes, rewriting: id }),
      scrollIntoView: true,
    });
  }

  #putWords(choices, spared, notes = this.notes) {
    const changes = [];
    for (const [id] of choices) {
      const isSpared = (note) => note.id === id || spared(note);
      notes = touchAround(this.text, this.find(id), notes, isSpared);
    }
    for (const [id, words] of choices) {
      const { start, end } = this.find(id);
      changes.push({ from: start, to: end, insert: words });
      notes = withWords(
        notes,
        notes.find((note) => note.id === id),
        words,
      );
    }
    this.#decide(this.find(choices[0][0]), inOrder(notes), changes);
  }

  #decide(note, notes, changes = []) {
    // An undo shows where the caret was, which should be where the text changes.
    this.#editor.dispatch({ selection: { anchor: note.end } });
    this.#step(changes, { ...this.#sheet, notes });
  }

  #step(changes, sheet) {
    const annotations = isolateHistory.of("full");
    this.#editor.dispatch({ changes, effects: setSheet.of(sheet), annotations });
  }
}

const withDismissed = (notes, id, dismissed) =>
  notes.map((note) => (note.id === id ? { ...note, dismissed } : note));
