/** The learner's text and the notes on it. Offsets count UTF-16 units of the present text. */

import { commonEnds } from "../shared/difference.js";

const overlap = (a, b) =>
  (a.start < b.end && b.start < a.end) || (a.start === b.start && a.end === b.end);
const identity = ({ start, end, edit }) => `${start} ${end} ${edit.replacement}`;

export class Draft {
  text = "";
  /** In order and disjoint. `status` is "open", "accepted" or "dismissed". */
  notes = [];
  #lastId = 0;

  get open() {
    return this.notes.filter((note) => note.status === "open");
  }

  /** Notes move with the text around them, and go when their own words change. */
  rewrite(text, caret = 0) {
    if (text === this.text) return;
    // The caret tells where a repeated character was typed.
    const { head, tail } = commonEnds(this.text, text, text.length - caret);
    const changed = { start: head, end: this.text.length - tail };
    const growth = text.length - this.text.length;
    this.notes = this.notes.filter((note) =>
      note.status === "open" || note.start === note.end
        ? note.end < changed.start || note.start > changed.end
        : !overlap(note, changed),
    );
    move(
      this.notes.filter((note) => note.start >= changed.end),
      growth,
    );
    this.text = text;
  }

  /** Takes the service's answer for the present text. What the learner has decided stands. */
  mark(answer) {
    const decided = this.notes.filter((note) => note.status !== "open");
    const ids = new Map(this.open.map((note) => [identity(note), note.id]));
    const fresh = answer.edits
      .map((edit) => ({
        start: edit.utf16_start,
        end: edit.utf16_end,
        edit,
        answer,
        status: "open",
      }))
      .filter((note) => !decided.some((other) => overlap(note, other)));
    for (const note of fresh) note.id = ids.get(identity(note)) ?? ++this.#lastId;
    this.notes = [...decided, ...fresh].sort((a, b) => a.start - b.start || a.end - b.end);
  }

  accept(note, replacement = note.edit.replacement) {
    this.#replace(note, replacement);
    Object.assign(note, { status: "accepted", replacement });
  }

  dismiss(note) {
    Object.assign(note, { status: "dismissed", replacement: note.edit.replacement });
  }

  reopen(note) {
    this.#replace(note, note.edit.original);
    Object.assign(note, { status: "open", feedback: null });
  }

  #replace(note, replacement) {
    const growth = replacement.length - (note.end - note.start);
    this.text = this.text.slice(0, note.start) + replacement + this.text.slice(note.end);
    note.end += growth;
    move(this.notes.slice(this.notes.indexOf(note) + 1), growth);
  }
}

function move(notes, distance) {
  for (const note of notes) {
    note.start += distance;
    note.end += distance;
  }
}
