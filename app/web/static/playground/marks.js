/** The red pen. It is laid over the editor, whose text an IME needs to have to itself. */

import { byId, h, patch } from "../shared/dom.js";
import { words } from "./locale.js";
import { statusOf } from "./model/note.js";

// Room for the number that follows a label.
const LABEL_GAP = 12;
const FINGER_SLACK = 6;

const layer = byId("marks");

export function drawMarks(view, draft, { selected, numbers }) {
  const frame = layer.getBoundingClientRect();
  // The editor leaves out what is far off the screen.
  const isRendered = ({ start, end }) =>
    view.visibleRanges.some(({ from, to }) => from <= start && end <= to);
  const marks = draft.notes.filter(isRendered).map((note) => {
    const status = statusOf(note);
    const boxes = boxesOf(view, note, frame);
    const isFound = status === "open" && note.kind !== "own";
    const classes = [
      note.id === selected && "selected",
      isFound && draft.isOutdated(note) && "outdated",
    ];
    return h(
      "span.mark",
      { "data-key": note.id, class: classes.filter(Boolean).join(" ") },
      boxes.map((box) => h(`span.${shapeOf(note, status)}`, { style: place(box) })),
      isFound && boxes.length > 0 && label(note, numbers.get(note.id), boxes[0]),
    );
  });
  patch(layer, marks);
  spreadLabels(frame);
}

/** The id of the note whose mark is at a point of the screen. Open ones go first. */
export function markAt({ clientX: x, clientY: y }) {
  const within = (slack) => (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left - slack <= x && x <= right + slack && top - slack <= y && y <= bottom + slack;
  };
  const open = [...layer.querySelectorAll(".strike, .caret, .doubt, .label")];
  const piece =
    open.find(within(0)) ??
    [...layer.querySelectorAll(".mended, .kept")].find(within(0)) ??
    open.find(within(FINGER_SLACK));
  return piece?.parentElement.dataset.key;
}

function shapeOf(note, status) {
  if (status === "dismissed") return "kept";
  if (status !== "open" || note.kind === "own") return "mended";
  if (note.kind === "hint") return "doubt";
  return note.words ? "strike" : "caret";
}

/** One box for each line that the note's words are on. */
function boxesOf(view, { start, end }, frame) {
  const range = new Range();
  const [first, last] = [view.domAtPos(start), view.domAtPos(end)];
  range.setStart(first.node, first.offset);
  range.setEnd(last.node, last.offset);
  const filled = [...range.getClientRects()].filter((box) => box.width);
  const boxes = filled.length ? filled : [view.coordsAtPos(start)].filter(Boolean);
  return boxes.map(({ left, right, top, bottom }) => ({
    left: left - frame.left,
    top: (top + bottom) / 2 - frame.top,
    width: right - left,
  }));
}

const place = ({ left, top, width }) => `left: ${left}px; top: ${top}px; --width: ${width}px`;

function label({ kind, finding: { replacement } }, number, box) {
  const pen = replacement
    ? h("ins", { lang: "ja" }, replacement)
    : h("small", null, words().deleteMark);
  return h(
    `span.label.${kind}`,
    { style: place(box) },
    kind === "hint" ? "?" : pen,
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
