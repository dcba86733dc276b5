/**
 * The red pen. A textarea cannot tell where its characters are, so an invisible mirror with the
 * same text and style is measured, and the marks are laid over both.
 */

import { byId, h, patch } from "../shared/dom.js";
import { words } from "./locale.js";

// Room for the number that follows a label.
const LABEL_GAP = 12;

const mirror = byId("mirror").appendChild(new Text());
const layer = byId("marks");

export function drawMarks(draft, selected, onSelect) {
  // Without the extra character a final empty line would have no height.
  const mirrored = `${draft.text}\u200b`;
  if (mirror.data !== mirrored) mirror.data = mirrored;
  const frame = layer.getBoundingClientRect();
  const marks = draft.notes.map((note, index) => {
    if (note.status === "dismissed") return null;
    const boxes = boxesOf(note, frame);
    const shape = note.status === "accepted" ? "mended" : note.edit.original ? "strike" : "caret";
    return h(
      "span.mark",
      { "data-key": note.id, class: note.id === selected && "selected" },
      boxes.map((box) => h(`span.${shape}`, { style: place(box) })),
      note.status === "open" && label(note, index + 1, boxes[0], onSelect),
    );
  });
  patch(layer, marks);
  spreadLabels(frame);
}

/** One box for each line that the note's words are on. */
function boxesOf({ start, end }, frame) {
  const range = new Range();
  range.setStart(mirror, start);
  range.setEnd(mirror, end);
  const all = [...range.getClientRects()];
  const filled = all.filter((box) => box.width);
  return (filled.length ? filled : [all[0] ?? range.getBoundingClientRect()]).map((box) => ({
    left: box.left - frame.left,
    top: box.top + box.height / 2 - frame.top,
    width: box.width,
  }));
}

const place = ({ left, top, width }) => `left: ${left}px; top: ${top}px; --width: ${width}px`;

function label(note, number, box, onSelect) {
  const { replacement } = note.edit;
  return h(
    "span.label",
    { style: place(box), onclick: () => onSelect(note) },
    replacement ? h("ins", { lang: "ja" }, replacement) : h("small", null, words().deleteMark),
    h("sup", null, number),
  );
}

/** Keeps the labels of a line apart from each other and on the paper. */
function spreadLabels(frame) {
  const labels = [...layer.querySelectorAll(".label")].map((element) => {
    const { left, width } = element.getBoundingClientRect();
    return { element, line: element.style.top, width, wanted: left, left };
  });
  labels.forEach((label, i) => {
    const previous = labels[i - 1];
    const free =
      previous?.line === label.line ? previous.left + previous.width + LABEL_GAP : frame.left;
    label.left = Math.max(label.left, free);
  });
  labels.reverse().forEach((label, i) => {
    const next = labels[i - 1];
    const free = next?.line === label.line ? next.left - LABEL_GAP : frame.right;
    label.left = Math.min(label.left, free - label.width);
    label.element.style.marginLeft = `${label.left - label.wanted}px`;
  });
}
