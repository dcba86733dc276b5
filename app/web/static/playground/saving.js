/** Keeps the draft in this browser. Its tabs share one draft, so none can overwrite another's. */

import { parsed, stored } from "../shared/remembered.js";
import { inOrder, overlap, isOpen } from "./model/note.js";

const slot = stored("localStorage", "draft");
let lastSeen = null;
let refused = false;

/** Whether the latest change could not be stored. */
export const isUnsaved = () => refused;

export function load() {
  lastSeen = slot.read();
  return draftOf(parsed(lastSeen));
}

export const save = ({ text, notes }) => write({ text, notes });

/** The mark tells other tabs to forget their histories too. */
export const erase = () => write({ text: "", erased: Date.now() });

function write(value) {
  const json = JSON.stringify(value);
  const isWritten = slot.write(json);
  if (isWritten) lastSeen = json;
  refused = !isWritten && value.text !== "";
}

export function followOtherTabs({ onChange, onErase }) {
  const catchUp = () => {
    const json = slot.read();
    const value = json !== lastSeen && parsed(json);
    // A hidden tab takes all that it missed as one step, when it is next seen.
    if (typeof value?.text !== "string" || (document.hidden && !value.erased)) return;
    lastSeen = json;
    refused = false;
    value.erased ? onErase() : onChange(draftOf(value));
  };
  slot.watch(catchUp);
  for (const type of ["visibilitychange", "pageshow", "focus"]) addEventListener(type, catchUp);
}

addEventListener("beforeunload", (event) => refused && event.preventDefault());

/** A damaged note never costs the text. */
function draftOf(value) {
  const text = typeof value?.text === "string" ? value.text.replaceAll("\r", "") : "";
  const sound = Array.isArray(value?.notes)
    ? value.notes.filter((note) => isSound(note, text))
    : [];
  const notes = inOrder([...new Map(sound.map((note) => [note.id, note])).values()]);
  const clashes = (note) =>
    isOpen(note) && notes.some((other) => other !== note && isOpen(other) && overlap(note, other));
  return { text, notes: notes.filter((note) => !clashes(note)) };
}

function isSound(note, text) {
  const { id, kind, start, end, words, finding, options, model } = note ?? {};
  const { original, replacement, alternatives, explanation } = finding ?? {};
  const strings = [id, words, original, options?.locale, model ?? "", explanation ?? ""];
  if (kind === "edit")
    strings.push(replacement, ...(Array.isArray(alternatives) ? alternatives : [0]));
  return (
    ["edit", "hint", "own"].includes(kind) &&
    strings.every((value) => typeof value === "string") &&
    Number.isInteger(start) &&
    start >= 0 &&
    end === start + words.length &&
    end <= text.length &&
    text.startsWith(words, start)
  );
}
