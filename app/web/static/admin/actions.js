/** Buttons and forms that call the service: one call at a time, and a failure is shown. */

import { byId, h, patch } from "../shared/dom.js";
import { mixed } from "./japanese.js";
import { refresh } from "./refreshing.js";

const TOAST_MILLISECONDS = 8000;

const working = new WeakSet();
let toastTimer;

export function toast(message) {
  patch(byId("toast"), mixed(message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => patch(byId("toast")), TOAST_MILLISECONDS);
}

/** `ask` is a question to confirm first. With a `key`, the focus survives a change of `text`. */
export function action(text, work, { kind = "quiet", ask, disabled, key = text } = {}) {
  const onclick = ({ currentTarget, detail }) => {
    // The second half of a double click could land on the row that took this one's place.
    if (detail < 2 && (!ask || confirm(ask))) run(currentTarget, work, toast);
  };
  return h(`button.${kind}`, { type: "button", "data-key": key, disabled, onclick }, text);
}

/** `work` gets the fields that were filled in. */
export function onSubmit(form, work) {
  const show = (message) => patch(form.querySelector("[role=alert]"), message);
  // The browser cannot point at a faulty field that is folded away.
  form.addEventListener(
    "invalid",
    ({ target }) => target.closest("details")?.setAttribute("open", ""),
    true,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData();
    for (const [name, value] of new FormData(form)) {
      if (value instanceof File ? value.name : value.trim()) fields.append(name, value);
    }
    show();
    run(form.querySelector(":scope > button"), () => work(fields), show);
  });
}

async function run(button, work, showFailure) {
  if (working.has(button)) return;
  working.add(button);
  button.setAttribute("aria-busy", true);
  try {
    await work();
  } catch (problem) {
    showFailure(problem.message);
  }
  await refresh();
  button.removeAttribute("aria-busy");
  working.delete(button);
}
