/** Pressing a mark on the paper. */

import { byId } from "../shared/dom.js";
import { markAt } from "./marks.js";

/** `onMark` gets the id of the mark's note, or undefined for a press on plain text. */
export function listenToThePaper({ isShown, onMark }) {
  const sheet = byId("sheet");
  let isFinger = false;
  let pressed;
  sheet.addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"));
  const press = (event) => {
    pressed = markAt(event);
    // A phone's keyboard would leave no room for the note. A second tap places the caret.
    if (!isFinger || !pressed || isShown(pressed)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  sheet.addEventListener("mousedown", press, true);
  sheet.addEventListener("click", () => onMark(pressed));
}
