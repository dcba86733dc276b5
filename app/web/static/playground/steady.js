/**
 * Notes never move under the pointer. While it is on the list, the cards down to the one after it
 * keep their places and their heights, and what is new comes below them.
 */

import { byId } from "../shared/dom.js";
import { oneColumn } from "./screen.js";

// A hand that is about to arrive counts too.
const REACH = 16;

const frame = byId("notes-frame");
const list = byId("notes");
let pointer = null;
let isHolding = false;
let pressed = null;

/** The heights of the cards that must stay, by their ids, from the top of the list. */
export function heldCards() {
  const held = new Map();
  isHolding = isPointedAt();
  list.style.minHeight = isHolding ? `${list.getBoundingClientRect().height}px` : "";
  if (!isHolding) {
    frame.style.paddingTop = "";
    return held;
  }
  // A finger gives no sign of where it will land next.
  const aim = pointer.isFinger ? innerHeight : pointer.y;
  for (const card of list.children) {
    const { top, height } = card.getBoundingClientRect();
    const isDocked = card.matches(".docked");
    held.set(card.dataset.key, isDocked ? null : height);
    if (top > aim && !isDocked) break;
  }
  return held;
}

/** Only the card that the learner is pressing may grow, and only downward. */
export function holdHeight(card, height) {
  const size = height ? `${height}px` : "";
  card.style.minHeight = size;
  card.style.height = card === pressed ? "" : size;
}

/** A press has had its effect once the learner is back in the text. */
export function forgetPress() {
  pressed = null;
}

export function watchPointer(onRelease) {
  const follow = (event) => {
    const isFinger = event.pointerType === "touch";
    pointer = { x: event.clientX, y: event.clientY, isFinger, isOnList: isOnList(event.target) };
  };
  const release = () => isHolding && !isPointedAt() && onRelease();
  addEventListener("pointerdown", follow, true);
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") return;
    follow(event);
    release();
  });
  // Not before the click, which would miss what the finger went down on.
  addEventListener("click", release);
  document.documentElement.addEventListener("mouseleave", () => {
    pointer = null;
    release();
  });
  list.addEventListener("click", letGrow, true);
  makeUpForWhatIsAbove();
  refuseUnaimedClicks();
}

/** Typing scrolls the page to the caret, which can still bring a note under a resting mouse. */
function refuseUnaimedClicks() {
  const cardAt = ({ target }) => target.closest?.(".note") ?? null;
  let aimedAt;
  let isStray = false;
  addEventListener("pointermove", (event) => (aimedAt = cardAt(event)));
  addEventListener("wheel", () => (aimedAt = undefined), { passive: true });
  list.addEventListener("pointerdown", (event) => {
    isStray = event.pointerType === "mouse" && aimedAt !== undefined && aimedAt !== cardAt(event);
    aimedAt = cardAt(event);
  });
  // A key's click has a `detail` of 0.
  list.addEventListener(
    "click",
    (event) => isStray && event.detail && event.stopPropagation(),
    true,
  );
}

function letGrow({ target }) {
  pressed = target.closest(".note");
  if (pressed) pressed.style.height = "";
}

const isOnList = (element) => list.contains(element) && !element.closest(".docked");

function isPointedAt() {
  if (!pointer || !list.childElementCount) return false;
  if (pointer.isFinger) return pointer.isOnList;
  const { left, right, top, bottom } = list.getBoundingClientRect();
  const { x, y } = pointer;
  return left - REACH <= x && x <= right + REACH && top - REACH <= y && y <= bottom + REACH;
}

/** In one column, the paper and the key's form grow and shrink above the notes. */
function makeUpForWhatIsAbove() {
  let top = frame.offsetTop;
  const observer = new ResizeObserver(() => {
    const growth = frame.offsetTop - top;
    top += growth;
    if (!isHolding || !growth || !oneColumn.matches) return;
    if (growth > 0) scrollBy(0, growth);
    else frame.style.paddingTop = `${(parseFloat(frame.style.paddingTop) || 0) - growth}px`;
  });
  for (const id of ["paper", "alerts"]) observer.observe(byId(id));
}
