/** Buttons that call the service: one call at a time, and a failure is shown. */

import { byId, h, patch } from "../shared/dom.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { explained, faultOf } from "./problems.js";
import { refresh } from "./refreshing.js";

const TOAST_MILLISECONDS = 8000;

const working = new WeakSet();
let toastTimer;

/** With no message it only takes the last one away. */
export function toast(message) {
  patch(byId("toast"), message && mixed(message));
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(toast, TOAST_MILLISECONDS);
}

/** Unlike good news, it waits to be read. */
function toastFault(fault) {
  const close = h("button", { type: "button", onclick: () => toast() }, t.dismiss);
  patch(byId("toast"), h("div", null, explained(fault)), close);
}

/**
 * `ask` is a question to confirm first. With a `key`, the focus survives a change of `text`.
 * `about` tells a screen reader which of many such buttons this is.
 */
export function action(text, work, { kind = "quiet", ask, disabled, key = text, about } = {}) {
  const onclick = ({ currentTarget, detail }) => {
    // The second half of a double click could land on the row that took this one's place.
    if (detail < 2 && (!ask || confirm(ask))) run(currentTarget, work, toastFault);
  };
  const attributes = { type: "button", "data-key": key, "aria-description": about };
  return h(`button.${kind}`, { ...attributes, disabled, onclick }, text);
}

export async function run(button, work, showFault) {
  if (working.has(button)) return;
  working.add(button);
  button.setAttribute("aria-busy", true);
  toast();
  const heirs = heirsOf(button);
  try {
    await work();
  } catch (error) {
    showFault(faultOf(error));
  }
  await refresh();
  button.removeAttribute("aria-busy");
  working.delete(button);
  if (!button.isConnected && document.activeElement === document.body)
    heirs.find((heir) => heir?.isConnected && heir.offsetParent)?.focus({ preventScroll: true });
}

/** Where the keyboard goes on from, if the button goes away. */
function heirsOf(button) {
  const row = button.closest("li");
  const rows = [row, row?.nextElementSibling, row?.previousElementSibling];
  const controls = rows.map((each) => each?.querySelector("a, button"));
  return [...controls, button.closest("[tabindex]"), byId("console")];
}
