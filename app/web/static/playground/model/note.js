/**
 * A note ties something that was found to a span of the text. It is never changed in place.
 *
 *   kind        "edit" or "hint" from the service, or "own" for a place that the learner chose
 *   finding     what the service said: `original`, `replacement`, `explanation` and so on
 *   start, end  the span, in UTF-16 units of the present text
 *   words       what stands there now
 *   dismissed   whether the learner wants the original left alone
 *   touched     whether its sentence has changed since it was found
 *   options     the `l1`, `locale` and `register` that it was found with, and `model` by what
 */

import { passageAround, surroundings } from "./sentences.js";

export function newNote(kind, finding, start, source) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return placed({ id, kind, finding, dismissed: false, touched: false, ...source }, start);
}

export const placed = (note, start, words = note.words ?? note.finding.original) => ({
  ...note,
  start,
  end: start + words.length,
  words,
});

export const suggestionsOf = ({ kind, finding }) =>
  kind === "edit" ? [finding.replacement, ...finding.alternatives] : [];

/** It is read off the text, so the two cannot disagree. */
export function statusOf(note) {
  if (note.words === note.finding.original) return note.dismissed ? "dismissed" : "open";
  return suggestionsOf(note).includes(note.words) ? "accepted" : "corrected";
}

export const isOpen = (note) => statusOf(note) === "open";

export const overlap = (a, b) => a.start < b.end && b.start < a.end;

export const inOrder = (notes) => notes.toSorted((a, b) => a.start - b.start || a.end - b.end);

/** The same for the same suggestion in the same sentence, wherever that stands. */
export function fingerprint(text, note) {
  const { before, after } = surroundings(text, note);
  return JSON.stringify([before, note.finding.original, note.finding.replacement, after]);
}

/** Marks the notes in the sentences of `span`, but those that are `spared`. */
export function touchAround(text, span, notes, spared = () => false) {
  if (!notes.length) return notes;
  const { start, end } = passageAround(text, span.start, span.end);
  const isInside = (note) =>
    overlap(note, { start, end }) ||
    (note.start === note.end && start <= note.end && note.end <= end);
  return notes.map((note) => (isInside(note) && !spared(note) ? { ...note, touched: true } : note));
}

/** The notes once `words` stand in the span of `note`. Others on the same words go. */
export function withWords(notes, note, words) {
  const growth = words.length - note.words.length;
  const index = notes.indexOf(note);
  return notes.flatMap((other, i) => {
    if (other === note) return placed(note, note.start, words);
    if (overlap(other, note)) return [];
    // Of two empty spans at one place, only the list knows the order.
    const follows = other.start >= note.end && (other.end > note.start || i > index);
    return follows ? placed(other, other.start + growth) : other;
  });
}
