import { h } from "../shared/dom.js";

/** `name` keeps a press on one button from ending on another that took its place. */
export function button(name, kind, text, action, attributes) {
  const onclick = (event) => {
    // The second half of a double click would land on whatever came in the first one's place.
    if (event.detail < 2 && !attributes?.["aria-disabled"]) action();
  };
  return h(`button.${kind}`, { ...attributes, "data-key": name, onclick }, text);
}
