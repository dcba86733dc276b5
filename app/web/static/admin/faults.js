/** A form's fault, shown beside the field that mends it. */

import { h, patch } from "../shared/dom.js";
import { explained } from "./problems.js";

const CONTROL = "input, select, button";

// By form: its fault, and the element that tells of it.
const shown = new Map();

/** A field that is no single control has its place marked with `data-field`. */
function placeOf(form, field) {
  const marked = [...form.querySelectorAll("[data-field]")].find(({ dataset }) =>
    dataset.field.split(" ").includes(field),
  );
  const place = marked ?? form.elements.namedItem(field ?? "")?.closest?.("label");
  // The form itself may be in a view that is not open.
  return place?.closest("form [hidden]") ? null : place;
}

export function showFault(form, fault) {
  clearFault(form);
  const element = h("div.fault", { role: "alert", id: `${form.id}-fault` }, explained(fault));
  const place = placeOf(form, fault.field);
  const control = place?.querySelector(CONTROL) ?? place?.parentElement.querySelector(CONTROL);
  if (place) place.after(element);
  else form.querySelector("[data-field=other]").after(element);
  element.closest("details")?.setAttribute("open", "");
  const description = control?.getAttribute("aria-describedby") ?? "";
  shown.set(form, { fault, element, control, description });
  markControl(form);
}

/** A control that is drawn anew loses these marks. */
export function markControl(form) {
  const { element, control, description } = shown.get(form) ?? {};
  control?.setAttribute("aria-invalid", true);
  control?.setAttribute("aria-describedby", `${element.id} ${description}`);
}

export function revealFault(form) {
  if (!shown.has(form)) return;
  const { element, control } = shown.get(form);
  // The arrow keys change a closed menu at every step, and must not lose it on the way.
  if (!document.activeElement?.matches("select")) control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest" });
  element.scrollIntoView({ block: "nearest" });
}

export function clearFault(form) {
  const { element, control, description } = shown.get(form) ?? {};
  element?.remove();
  control?.removeAttribute("aria-invalid");
  control?.setAttribute("aria-describedby", description);
  shown.delete(form);
}

export function translateFaults() {
  for (const { fault, element } of shown.values()) patch(element, explained(fault));
}
