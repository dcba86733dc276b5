import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { drawChooser } from "./choosers.js";
import { drawChoices } from "./comparing.js";
import { comparisonOf, guardSummary } from "./comparison.js";
import { language, megabytes, moment } from "./format.js";
import { onSubmit } from "./forms.js";
import { badge, row, rows } from "./listing.js";
import { t } from "./locale.js";
import { models, nameOf } from "./names.js";
import { call, download } from "./session.js";

const form = byId("import");
const drawArchive = () => drawChooser(form.elements.file, form.elements.file.files[0]?.name);

async function importModel(fields) {
  await call("POST", "models", { body: fields });
  form.reset();
  location.hash = "training";
}
onSubmit(form, importModel, { lasting: true });
form.addEventListener("change", drawArchive);

export function drawModels(chosen) {
  drawArchive();
  drawChoices();
  const scored = models.filter(({ gate }) => gate);
  const compared = scored.find(({ id }) => id === chosen) ?? scored[0];
  patch(
    byId("model-list"),
    rows(models, (model) => modelRow(model, model === compared)),
  );
  patch(byId("comparison"), compared && comparisonOf(compared));
}

function modelRow(model, selected) {
  const { id, active, gate, l1 } = model;
  const about = nameOf(id);
  const isShipped = model === models.find(({ origin }) => origin === "starter");
  const showScores = () => {
    location.hash = `models/${id}`;
    byId("comparison").scrollIntoView({ block: "nearest" });
  };
  const deactivate = () => call("POST", `models/${id}/deactivate`);
  const remove = () => call("DELETE", `models/${id}`);
  return row({
    id,
    selected,
    title: [about, ...badgesOf(model)],
    facts: factsOf(model),
    body: h("p.fine", null, guardSummary(model)),
    actions: [
      !active && activation(model),
      active && l1 && action(t.models.deactivate, deactivate, { about }),
      h("a", { href: `#model/${id}`, "aria-description": about }, t.open),
      gate && action(t.scores.title, showScores, { about }),
      action(t.download, () => download(`models/${id}/archive`, `${id}.tar.gz`), { about }),
      !active && !isShipped && action(t.delete, remove, { ask: t.deleting.ask(about), about }),
    ],
  });
}

export const badgesOf = ({ active, gate, holds_deleted_text }) => [
  active && badge(t.models.inUse, "good"),
  gate?.passed === false && badge(t.models.failed, "bad"),
  holds_deleted_text && badge(t.models.holdsDeleted, "bad"),
];

export const factsOf = (model) => [
  model.l1 ? t.models.forLanguage(language(model.l1)) : t.models.general,
  model.parent_id && t.models.builtOn(nameOf(model.parent_id)),
  model.origin === "imported" && t.models.imported,
  megabytes(model.size_bytes),
  moment(model.created_at),
];

export function activation({ id, l1, gate, holds_deleted_text, activated_at, created_at }) {
  const serving = models.find((other) => other.active && other.l1 === l1);
  const isRollback = activated_at && serving && new Date(created_at) < new Date(serving.created_at);
  const about = nameOf(id);
  const doubts = [
    holds_deleted_text && t.models.doubtDeleted(about),
    gate?.passed === false && t.models.doubtWorse(about, nameOf(gate.baseline_id)),
  ].filter(Boolean);
  const activate = () => call("POST", `models/${id}/activate`);
  return action(isRollback ? t.models.rollBack : t.models.activate, activate, {
    kind: "outlined",
    ask: doubts.length > 0 && t.sentences([...doubts, t.models.askAnyway]),
    about,
  });
}
