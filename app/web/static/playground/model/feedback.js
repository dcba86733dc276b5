/** What a decision would send as feedback: its one sentence, as that stands now. */

import { statusOf } from "./note.js";
import { sentenceAround, surroundings } from "./sentences.js";

const KINDS = { accepted: "accepted", dismissed: "rejected", corrected: "corrected" };

/** The sentence with only this note's change taken back, and the note's span in code points. */
export function placeOf(text, note) {
  const { before, after } = surroundings(text, note);
  const { original } = note.finding;
  const start = [...before].length;
  return { text: before + original + after, start, end: start + [...original].length };
}

/** The body of the request, or null where the note has no verdict to send. */
export function feedbackOf(text, note, l1) {
  const kind = KINDS[statusOf(note)];
  if (!kind || (kind === "rejected" && note.kind !== "edit") || isAboutStyle(note)) return null;
  const { text: sentence, start, end } = placeOf(text, note);
  const replacement = kind === "rejected" ? note.finding.replacement : note.words;
  const edit = { start, end, replacement };
  const verdict = kind === "corrected" ? { corrected: applied(sentence, edit) } : { edit };
  return {
    kind,
    text: sentence,
    ...verdict,
    ...(l1 && { l1 }),
    ...(note.model && { model: note.model }),
  };
}

/** Either style is right in a sentence by itself, so a retrain would learn a false error from it. */
const isAboutStyle = ({ kind, finding, options }) =>
  finding.type === "politeness" && (kind === "hint" || Boolean(options.register));

/** The sentence that the service stores beside `text`. */
export const correctedOf = ({ text, edit, corrected }) => corrected ?? applied(text, edit);

export const saysTheSame = (a, b) =>
  a.kind === b.kind && a.text === b.text && correctedOf(a) === correctedOf(b);

/** The other notes in a note's sentence. */
export function neighboursOf(text, notes, note) {
  const { start, end } = sentenceAround(text, note.start, note.end);
  return notes.filter((other) => other !== note && other.start >= start && other.end <= end);
}

function applied(text, { start, end, replacement }) {
  const characters = [...text];
  return characters.slice(0, start).join("") + replacement + characters.slice(end).join("");
}
