import { byId, h, patch } from "../shared/dom.js";
import { action, onSubmit, toast } from "./actions.js";
import { comparisonOf, guardSummary } from "./comparison.js";
import { language, megabytes, moment } from "./format.js";
import { badge, loadAll, row, rows } from "./listing.js";
import { call, download } from "./session.js";

onSubmit(byId("import"), async (fields) => {
  await call("POST", "models", { body: fields });
  byId("import").reset();
  location.hash = "training";
});

export async function drawModels(chosen) {
  const models = await loadAll("models");
  const scored = models.filter(({ gate }) => gate);
  const compared = scored.find(({ id }) => id === chosen) ?? scored[0];
  patch(
    byId("model-list"),
    rows(models, (model) => modelRow(model, models, model === compared)),
  );
  patch(byId("comparison"), compared && comparisonOf(compared));
}

function modelRow(model, models, selected) {
  const { id, active, gate, l1 } = model;
  const isShipped = model === models.find(({ origin }) => origin === "starter");
  const compare = () => {
    location.hash = `models/${id}`;
    byId("comparison").scrollIntoView({ block: "nearest" });
  };
  return row({
    id,
    selected,
    title: [
      id,
      active && badge("active", "good"),
      gate?.passed === false && badge("failed the gate", "bad"),
    ],
    facts: [
      language(l1) ?? "General",
      model.parent_id && `from ${model.parent_id}`,
      megabytes(model.size_bytes),
      moment(model.created_at),
    ],
    body: h("p.fine", null, guardSummary(model, models)),
    actions: [
      !active && activation(model, models),
      active && l1 && action("Deactivate", () => call("POST", `models/${id}/deactivate`)),
      gate && action("Compare", compare),
      action("Export", () => download(`models/${id}/archive`, `${id}.tar.gz`)),
      !active &&
        !isShipped &&
        action("Delete", () => call("DELETE", `models/${id}`), { ask: `Delete ${id} for good?` }),
    ],
  });
}

function activation({ id, l1, gate, activated_at, created_at }, models) {
  const serving = models.find((other) => other.active && other.l1 === l1);
  const isRollback = activated_at && serving && new Date(created_at) < new Date(serving.created_at);
  const activate = async () => {
    await call("POST", `models/${id}/activate`);
    toast(`${id} is going live.`);
  };
  return action(isRollback ? "Roll back to this" : "Activate", activate, {
    kind: "outlined",
    ask:
      gate?.passed === false &&
      `${id} did worse than ${gate.baseline_id}. Serve it to learners all the same?`,
  });
}
