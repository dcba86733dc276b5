/** The form that has any two models compared. */

import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./actions.js";
import { call } from "./session.js";

const form = byId("compare");
const chosen = new Map();

form.addEventListener("change", ({ target }) => chosen.set(target.name, target.value));

onSubmit(form, async (fields) => {
  const body = Object.fromEntries(fields);
  if (body.baseline === body.candidate) throw new Error("Choose two different models.");
  const job = await call("POST", "comparisons", { body });
  location.hash = `report/${job.id}`;
});

export function drawChoices(models, corpora) {
  form.hidden = models.length < 2;
  if (form.hidden) return;
  const [newest, ...older] = models;
  // Names need not be unique.
  const named = models.map(({ id, name }) => [id, name ? `${name} (${id})` : id]);
  const withPairs = corpora.filter(({ pairs }) => pairs > 0);
  offer("baseline", named, (older.find(({ active }) => active) ?? older[0]).id);
  offer("candidate", named, newest.id);
  offer(
    "corpus",
    [["", "The guard set"], ...withPairs.map(({ id, name }) => [id, `${name} and the guard set`])],
    "",
  );
}

function offer(field, options, usual) {
  const select = form.elements[field];
  patch(
    select,
    options.map(([value, text]) => h("option", { value, "data-key": value }, text)),
  );
  const wanted = options.some(([value]) => value === chosen.get(field)) ? chosen.get(field) : usual;
  // Setting it needlessly would disturb an open menu.
  if (select.value !== wanted) select.value = wanted;
}
