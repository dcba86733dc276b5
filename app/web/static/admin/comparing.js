/** The form that has any two models compared. */

import { byId } from "../shared/dom.js";
import { offer } from "./choosers.js";
import { onSubmit } from "./forms.js";
import { t } from "./locale.js";
import { corpora, corpusName, models, nameOf } from "./names.js";
import { Fault } from "./problems.js";
import { call } from "./session.js";

const form = byId("compare");
const chosen = new Map();

form.addEventListener("change", ({ target }) => chosen.set(target.name, target.value));

onSubmit(form, async (fields) => {
  const body = Object.fromEntries(fields);
  if (body.baseline === body.candidate) throw new Fault("sameModel", "candidate");
  const job = await call("POST", "comparisons", { body });
  location.hash = `report/${job.id}`;
});

export function drawChoices() {
  form.hidden = models.length < 2;
  if (form.hidden) return;
  const [newest, ...older] = models;
  const named = models.map(({ id }) => [id, nameOf(id)]);
  const withPairs = corpora
    .filter(({ pairs }) => pairs > 0)
    .map((corpus) => [corpus.id, t.compare.alsoOn(corpusName(corpus))]);
  choose("baseline", named, (older.find(({ active }) => active) ?? older[0]).id);
  choose("candidate", named, newest.id);
  choose("corpus", [["", t.scores.sets.guard], ...withPairs], "");
}

function choose(field, options, usual) {
  const isOffered = options.some(([value]) => value === chosen.get(field));
  offer(form.elements[field], options, isOffered ? chosen.get(field) : usual);
}
