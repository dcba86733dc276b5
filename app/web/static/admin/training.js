import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./actions.js";
import { isUnderWay, jobRow } from "./jobs.js";
import { Pages, loadAll, rows } from "./listing.js";
import { call } from "./session.js";

const pages = new Pages("jobs");

onSubmit(byId("retrain"), async (fields) => {
  const body = {
    ...Object.fromEntries(fields),
    corpora: fields.has("corpora") ? fields.getAll("corpora") : null,
    lm_order: Number(fields.get("lm_order")) || null,
    activate: fields.has("activate"),
  };
  await call("POST", "retrain", { body });
  pages.rewind();
  byId("job-list").parentElement.scrollIntoView({ block: "nearest" });
});

export async function drawTraining() {
  const [jobs, corpora] = await Promise.all([pages.load(), loadAll("corpora")]);
  patch(byId("job-list"), rows(jobs, jobRow, "Nothing has run yet."), pages.pager());
  patch(byId("corpus-choice"), corpora.map(tickBox));
  return jobs.some(isUnderWay);
}

const tickBox = ({ id, name }) =>
  h(
    "label.tick",
    { "data-key": id },
    h("input", { type: "checkbox", name: "corpora", value: id }),
    name,
  );
