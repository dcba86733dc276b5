/** Keeps the open view up to date, with one round of requests at a time. */

import { byId, patch } from "../shared/dom.js";

const WATCHING_MILLISECONDS = 700;
const IDLE_MILLISECONDS = 10_000;

let view = null;
let timer;
let round = Promise.resolve();

/** `next` draws a view, and resolves to true while it shows a job that is under way. */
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
  } catch (problem) {
    patch(byId("outage"), `${problem.message} What you see may be out of date.`);
  }
  if (!document.hidden)
    timer = setTimeout(refresh, isWatching ? WATCHING_MILLISECONDS : IDLE_MILLISECONDS);
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
