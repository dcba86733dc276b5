import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./actions.js";
import { mixed } from "./japanese.js";
import { isUnderWay, jobRow } from "./jobs.js";
import { Pages, loadAll, rows } from "./listing.js";
import { loadModels } from "./names.js";
import { call } from "./session.js";

const pages = new Pages("jobs");
const scope = byId("corpus-scope");

const showTicks = () => (byId("corpus-ticks").hidden = scope.value === "all");
scope.onchange = showTicks;
// A browser may bring the choice back after a reload.
window.addEventListener("pageshow", showTicks);

onSubmit(byId("retrain"), async (fields) => {
  const exactly = scope.value === "ticked";
  if (exactly && !fields.has("corpora")) throw new Error("Tick at least one corpus.");
  const body = {
    ...Object.fromEntries(fields),
    corpora: exactly ? fields.getAll("corpora") : null,
    exactly,
    lm_order: Number(fields.get("lm_order")) || null,
    activate: fields.has("activate"),
  };
  await call("POST", "retrain", { body });
  byId("retrain").elements.name.value = "";
  pages.rewind();
  byId("job-list").parentElement.scrollIntoView({ block: "nearest" });
});

export async function drawTraining() {
  const [jobs, corpora] = await Promise.all([pages.load(), loadAll("corpora"), loadModels()]);
  patch(byId("job-list"), rows(jobs, jobRow, "Nothing has run yet."), pages.pager());
  patch(byId("corpus-choice"), corpora.map(tickBox));
  return jobs.some(isUnderWay);
}

const tickBox = ({ id, name }) =>
  h(
    "label.tick",
    { "data-key": id },
    h("input", { type: "checkbox", name: "corpora", value: id }),
    mixed(name),
  );
