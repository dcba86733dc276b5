/** The part of the screen that is really in view: a phone's keyboard and fixed boxes cover some. */

import { byId } from "../shared/dom.js";

// A line of the paper, and the label above it.
const BREATHING_ROOM = 40;

export const oneColumn = matchMedia("not all and (min-width: 56rem)");

export function followTheKeyboard() {
  const measure = () => {
    const { offsetTop, height } = visualViewport;
    const { style, clientHeight } = document.documentElement;
    style.setProperty("--hidden-above", `${offsetTop}px`);
    style.setProperty("--hidden-below", `${Math.max(0, clientHeight - height - offsetTop)}px`);
    style.setProperty("--visible-height", `${height}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, measure);
  measure();
}

/** How far the caret must stay from the top and the bottom. */
export function coveredEdges() {
  const alerts = byId("alerts").getBoundingClientRect();
  const dock = document.querySelector(".note.docked")?.offsetHeight ?? 0;
  const isAtTop = alerts.top < visualViewport.height / 2;
  return {
    top: (isAtTop ? alerts.height : 0) + BREATHING_ROOM,
    bottom: (isAtTop ? dock : alerts.height) + BREATHING_ROOM,
  };
}
