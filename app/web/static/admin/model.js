/** One model's own page: its name, a sentence on trial, and its lessons. */

import { byId, h, patch } from "../shared/dom.js";
import { onSubmit, toast } from "./actions.js";
import { mixed } from "./japanese.js";
import { drawLessons } from "./lessons.js";
import { activation, badgesOf, factsOf } from "./models.js";
import { loadModels, nameOf } from "./names.js";
import { call } from "./session.js";
import { putOnTrial } from "./trial.js";

const form = byId("naming");
let shownId = null;

// Another model's buttons must not show while this one loads.
window.addEventListener("hashchange", () => {
  byId("model").hidden = byId("no-model").hidden = true;
});

onSubmit(form, async (fields) => {
  const body = { name: fields.get("name") };
  const { name } = await call("PATCH", `models/${shownId}`, { body });
  form.elements.name.defaultValue = name ?? "";
  form.reset();
  toast(name ? "The name is saved." : "The name is removed.");
});

export async function drawModel(id) {
  const models = await loadModels();
  const model = models.find((each) => each.id === id);
  byId("model").hidden = !model;
  byId("no-model").hidden = Boolean(model);
  if (!model) return;
  if (id !== shownId) {
    shownId = id;
    form.reset();
    putOnTrial(id);
  }
  // Unlike `value`, this leaves alone what the admin is typing.
  form.elements.name.defaultValue = model.name ?? "";
  patch(
    byId("model-heading"),
    h("div.title", null, h("h2", null, mixed(nameOf(id))), badgesOf(model)),
    h("p.fine", null, mixed(factsOf(model).filter(Boolean).join(" · "))),
    !model.active && activation(model, models),
  );
  await drawLessons(id);
}
