/** How an answer becomes notes. What the learner has decided stands, and hides nothing new. */

import { fingerprint, inOrder, isOpen, newNote, overlap, statusOf, suggestionsOf } from "./note.js";
import { sentenceAround } from "./sentences.js";

const FURTHEST_DRIFT = 8;

export function takeAnswer(sheet, text, { edits, hints, model }, options) {
  const noteOf = (kind) => (found) =>
    newNote(kind, findingOf(found), found.utf16_start, { model, options });
  const found = [...edits.map(noteOf("edit")), ...hints.map(noteOf("hint"))];
  const dismissals = sheet.notes.filter((note) => statusOf(note) === "dismissed");
  const present = new Set(sheet.notes.map(({ id }) => id));
  const lost = sheet.lost.filter(({ id }) => !present.has(id));
  const claimed = new Set();
  const claim = (candidates, test) => {
    const earlier = candidates.findLast((one) => !claimed.has(one.id) && test(one));
    if (earlier) claimed.add(earlier.id);
    return earlier;
  };

  const exact = found.map((note) => claim(sheet.notes, (old) => isSame(old, note)));
  const fresh = found.flatMap((note, i) => {
    const key = lost.length && fingerprint(text, note);
    const earlier =
      exact[i] ??
      claim(dismissals, (old) => isRephrased(old, note, text)) ??
      claim(lost, (old) => old.key === key);
    if (earlier) return { ...note, id: earlier.id, dismissed: earlier.dismissed };
    return note.kind === "hint" && dismissals.some((old) => overlap(old, note)) ? [] : note;
  });
  const stays = (note) =>
    !claimed.has(note.id) &&
    (note.id === sheet.rewriting || !(isOpen(note) || isSuperseded(note, fresh)));
  return {
    ...sheet,
    notes: inOrder([...sheet.notes.filter(stays), ...fresh]),
    lost: lost.filter(({ id }) => !claimed.has(id)),
  };
}

function findingOf({ original, replacement, alternatives, type, confidence, explanation, point }) {
  return { original, replacement, alternatives, type, confidence, explanation, point };
}

const isSame = (old, note) =>
  old.kind === note.kind &&
  old.start === note.start &&
  old.words === note.words &&
  old.finding.original === note.finding.original &&
  old.finding.replacement === note.finding.replacement;

/** Whether `note` says again what was dismissed, with other bounds or by an alternative. */
function isRephrased(old, note, text) {
  if (old.kind !== note.kind || Math.abs(old.start - note.start) > FURTHEST_DRIFT) return false;
  if (note.kind === "hint") return overlap(old, note);
  const { replacement } = note.finding;
  if (!old.words && !note.words) {
    // A gap cannot tell on which side of it something was typed.
    const sentenceOf = ({ start, end }) => sentenceAround(text, start, end).start;
    return old.finding.replacement === replacement && sentenceOf(old) === sentenceOf(note);
  }
  const applied = ({ start, end }, words) => text.slice(0, start) + words + text.slice(end);
  return suggestionsOf(old).some((words) => applied(old, words) === applied(note, replacement));
}

/** An edit that was accepted in another sentence than now stands there, and is wrong in this. */
const isSuperseded = (note, fresh) =>
  statusOf(note) === "accepted" &&
  note.touched &&
  fresh.some((other) => other.kind === "edit" && overlap(other, note));
