import { byId, h, patch } from "../shared/dom.js";
import { action, onSubmit, toast } from "./actions.js";
import { drawChoices } from "./comparing.js";
import { comparisonOf, guardSummary } from "./comparison.js";
import { language, megabytes, moment } from "./format.js";
import { badge, loadAll, row, rows } from "./listing.js";
import { loadModels, nameOf } from "./names.js";
import { call, download } from "./session.js";

onSubmit(byId("import"), async (fields) => {
  await call("POST", "models", { body: fields });
  byId("import").reset();
  location.hash = "training";
});

export async function drawModels(chosen) {
  const [models, corpora] = await Promise.all([loadModels(), loadAll("corpora")]);
  drawChoices(models, corpora);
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
  const showScores = () => {
    location.hash = `models/${id}`;
    byId("comparison").scrollIntoView({ block: "nearest" });
  };
  return row({
    id,
    selected,
    title: [nameOf(id), ...badgesOf(model)],
    facts: factsOf(model),
    body: h("p.fine", null, guardSummary(model, models)),
    actions: [
      !active && activation(model, models),
      active && l1 && action("Deactivate", () => call("POST", `models/${id}/deactivate`)),
      h("a", { href: `#model/${id}` }, "Open"),
      gate && action("Scores", showScores),
      action("Export", () => download(`models/${id}/archive`, `${id}.tar.gz`)),
      !active &&
        !isShipped &&
        action("Delete", () => call("DELETE", `models/${id}`), {
          ask: `Delete ${nameOf(id)} for good?`,
        }),
    ],
  });
}

export const badgesOf = ({ active, gate, holds_deleted_text }) => [
  active && badge("active", "good"),
  gate?.passed === false && badge("failed the gate", "bad"),
  holds_deleted_text && badge("holds deleted text", "bad"),
];

export const factsOf = (model) => [
  model.name && model.id,
  language(model.l1) ?? "General",
  model.parent_id && `from ${nameOf(model.parent_id)}`,
  megabytes(model.size_bytes),
  moment(model.created_at),
];

export function activation({ id, l1, gate, holds_deleted_text, activated_at, created_at }, models) {
  const serving = models.find((other) => other.active && other.l1 === l1);
  const isRollback = activated_at && serving && new Date(created_at) < new Date(serving.created_at);
  const activate = async () => {
    await call("POST", `models/${id}/activate`);
    toast(`${nameOf(id)} is going live.`);
  };
  const doubts = [
    holds_deleted_text && "still holds text that you have deleted",
    gate?.passed === false && `did worse than ${nameOf(gate.baseline_id)}`,
  ].filter(Boolean);
  return action(isRollback ? "Roll back to this" : "Activate", activate, {
    kind: "outlined",
    ask:
      doubts.length > 0 &&
      `${nameOf(id)} ${doubts.join(", and ")}. Serve it to learners all the same?`,
  });
}
