/** One model's own page: its name, a sentence on trial, and its lessons. */

import { byId } from "../shared/dom.js";
import { toast } from "./actions.js";
import { onSubmit } from "./forms.js";
import { drawHeading, settleName } from "./heading.js";
import { drawLessons } from "./lessons.js";
import { t } from "./locale.js";
import { activation, badgesOf, factsOf } from "./models.js";
import { modelWith, nameOf } from "./names.js";
import { call } from "./session.js";
import { putOnTrial } from "./trial.js";

const form = byId("naming");
let shownId = null;

// Another model's buttons must not show while this one loads.
window.addEventListener("hashchange", () => {
  byId("model").hidden = byId("no-model").hidden = true;
  form.reset();
});

onSubmit(form, async (fields) => {
  const body = { name: fields.get("name") };
  const { name } = await call("PATCH", `models/${shownId}`, { body });
  settleName(form, name);
  toast(name ? t.naming.saved : t.naming.removed);
});

export async function drawModel(id) {
  const model = modelWith(id);
  byId("model").hidden = !model;
  byId("no-model").hidden = Boolean(model);
  if (!model) return;
  shownId = id;
  putOnTrial(id);
  drawHeading(form, {
    name: model.name,
    title: nameOf(id),
    badges: badgesOf(model),
    facts: [...factsOf(model), `ID ${id}`],
    actions: !model.active && activation(model),
  });
  await drawLessons(id);
}
