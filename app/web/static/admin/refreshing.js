/** Keeps the open view up to date, with one round of requests at a time. */

import { byId, h, patch } from "../shared/dom.js";
import { t } from "./locale.js";
import { explained, faultOf } from "./problems.js";

const WATCHING_MILLISECONDS = 700;
const IDLE_MILLISECONDS = 10_000;

let view = null;
let timer;
let round = Promise.resolve();

/** `next` draws a view, and resolves to true while it shows something that is under way. */
export function keepFresh(next) {
  view = next;
  return refresh();
}

export function refresh() {
  round = round.then(draw);
  return round;
}

async function draw() {
  clearTimeout(timer);
  if (!view) return;
  let isWatching = false;
  try {
    isWatching = await view();
    patch(byId("outage"));
  } catch (error) {
    if (error.status === undefined) reportError(error);
    patch(byId("outage"), explained(faultOf(error)), h("p", null, t.outOfDate));
  }
  if (!document.hidden)
    timer = setTimeout(refresh, isWatching ? WATCHING_MILLISECONDS : IDLE_MILLISECONDS);
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
