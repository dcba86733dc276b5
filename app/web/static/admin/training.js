import { byId, h, patch } from "../shared/dom.js";
import { onSubmit } from "./forms.js";
import { mixed } from "./japanese.js";
import { isUnderWay, jobRow } from "./jobs.js";
import { Pages, rows } from "./listing.js";
import { t } from "./locale.js";
import { corpora, corpusName } from "./names.js";
import { Fault } from "./problems.js";
import { call } from "./session.js";

const form = byId("retrain");
const pages = new Pages("jobs");
// The boxes that were ticked before a reload are drawn only later.
let tickedEarlier = [];

const showTicks = () => (byId("corpus-ticks").hidden = form.elements.scope.value === "all");
form.elements.scope.onchange = showTicks;
form.addEventListener("restore", ({ detail: { ticked } }) => {
  tickedEarlier = ticked;
  form.elements.activate.checked = ticked.includes(form.elements.activate.value);
  showTicks();
});

async function retrain(fields) {
  const { scope, ...given } = Object.fromEntries(fields);
  const exactly = scope === "ticked";
  if (exactly && !fields.has("corpora")) throw new Fault("noneTicked", "corpora");
  const body = {
    ...given,
    corpora: exactly ? fields.getAll("corpora") : null,
    exactly,
    lm_order: Number(fields.get("lm_order")) || null,
    activate: fields.has("activate"),
  };
  await call("POST", "retrain", { body });
  form.elements.name.value = "";
  pages.rewind();
  byId("job-list").parentElement.scrollIntoView({ block: "nearest" });
}
onSubmit(form, retrain, { lasting: true });

export const loadJobs = () => pages.load();

export function drawTraining(_, jobs) {
  patch(byId("job-list"), rows(jobs, jobRow, t.jobs.none), pages.pager());
  patch(byId("corpus-choice"), corpora.map(tickBox));
  return jobs.some(isUnderWay);
}

const tickBox = (corpus) =>
  h(
    "label.tick",
    { "data-key": corpus.id },
    h("input", {
      type: "checkbox",
      name: "corpora",
      value: corpus.id,
      checked: tickedEarlier.includes(corpus.id),
    }),
    mixed(corpusName(corpus)),
  );
