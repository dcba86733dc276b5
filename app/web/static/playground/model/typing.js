/** How notes follow typing. Typing over a note's words makes them the learner's own correction. */

import { commonEnds } from "./difference.js";
import { fingerprint, inOrder, isOpen, overlap, placed, touchAround } from "./note.js";
import { surroundings } from "./sentences.js";

const MOST_LOST = 300;
const LONGEST_ADDITION = 40;
const SENTENCE_BREAK = /[。！？]./s;

export function followTyping(sheet, text, changes) {
  const steps = [];
  changes.iterChanges((start, end, _newStart, _newEnd, inserted) => {
    // Pasting over a selection often leaves both its ends as they were.
    const typed = inserted.toString();
    const { head, tail } = commonEnds(text.slice(start, end), typed);
    const step = {
      start: start + head,
      end: end - tail,
      typed: typed.slice(head, typed.length - tail),
    };
    if (step.typed || step.end > step.start) steps.unshift(step);
  });
  for (const step of steps) {
    const next = text.slice(0, step.start) + step.typed + text.slice(step.end);
    sheet = follow(sheet, step, text, next);
    text = next;
  }
  return sheet;
}

function follow(sheet, step, oldText, text) {
  const rewritten = rewrittenBy(step, sheet);
  // Style is judged on the whole text, so a change anywhere counts for it.
  const touch = (note) => (note.finding.type === "politeness" ? { ...note, touched: true } : note);
  const spared = (note) => note.id === rewritten?.id;
  const notes = [];
  const lost = [...sheet.lost];
  for (const note of touchAround(oldText, step, sheet.notes, spared)) {
    const moved = spared(note) ? rewritten : move(touch(note), step, note.id === sheet.rewriting);
    if (moved && !isStranded(moved, text)) notes.push(moved);
    else lost.push({ id: note.id, dismissed: note.dismissed, key: fingerprint(oldText, note) });
  }
  const typed = { start: step.start, end: step.start + step.typed.length };
  return {
    notes: inOrder(touchAround(text, typed, notes, spared)),
    lost: lost.slice(-MOST_LOST),
    rewriting: rewritten?.id ?? null,
  };
}

/** The note that takes the typing in, if any does, as it is afterwards. */
function rewrittenBy(step, { notes, rewriting }) {
  const around = notes.filter((note) => note.start <= step.start && step.end <= note.end);
  const hit = around.filter((note) => overlap(note, step));
  // Only a note that is being rewritten grows at its edges.
  const note = around.find(({ id }) => id === rewriting) ?? hit.find(isOpen) ?? hit[0];
  if (!note) return null;
  const { words, start, finding } = note;
  const next = words.slice(0, step.start - start) + step.typed + words.slice(step.end - start);
  const goesOnWriting =
    step.typed.includes("\n") ||
    next.length > finding.original.length + LONGEST_ADDITION ||
    (SENTENCE_BREAK.test(next) && !SENTENCE_BREAK.test(words));
  return goesOnWriting ? null : placed(note, start, next);
}

function move(note, step, wasRewritten) {
  const erasesOnPastIt =
    wasRewritten && !note.words && step.start <= note.end && note.end <= step.end;
  if (overlap(note, step) || erasesOnPastIt) return null;
  if (step.end > note.start) return note;
  return placed(note, note.start + step.typed.length - (step.end - step.start));
}

/** An empty span has no words to lose, so it goes with the last of its sentence. */
function isStranded(note, text) {
  if (note.words) return false;
  const { before, after } = surroundings(text, note);
  return !before && !after;
}
