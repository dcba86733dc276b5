import { byId, h, patch } from "../shared/dom.js";
import { action, onSubmit } from "./actions.js";
import { deleteCorpus, drawDeletion } from "./deleting.js";
import { counted, language, moment } from "./format.js";
import { cancelButton, isUnderWay, jobOutcome } from "./jobs.js";
import { Pages, row, rows } from "./listing.js";
import { loadModels } from "./names.js";
import { call, download } from "./session.js";
import { statisticsOf } from "./statistics.js";

const form = byId("upload");
const pages = new Pages("corpora");
let chosen = null;
let ingestion = null;

onSubmit(form, async (fields) => {
  ingestion = null;
  patch(byId("ingestion"), h("p.fine", null, "Sending the file…"));
  ingestion = await call("POST", "corpora", { body: fields });
});

export async function drawCorpora() {
  if (ingestion && isUnderWay(ingestion)) await followIngestion();
  patch(byId("ingestion"), ingestion && [jobOutcome(ingestion), cancelButton(ingestion)]);
  const [corpora, models] = await Promise.all([pages.load(), loadModels()]);
  drawDeletion(models);
  const shown = corpora.find(({ id }) => id === chosen) ?? corpora[0];
  const details = shown && (await call("GET", `corpora/${shown.id}`));
  const empty = "No corpus yet. Add one, and retraining will learn from it.";
  patch(
    byId("corpus-list"),
    rows(corpora, (corpus) => corpusRow(corpus, corpus === shown), empty),
    pages.pager(),
  );
  patch(byId("statistics"), details && statisticsOf(details));
  return ingestion && isUnderWay(ingestion);
}

async function followIngestion() {
  const asked = ingestion;
  const job = await call("GET", `jobs/${asked.id}`);
  if (ingestion !== asked) return;
  ingestion = job;
  if (job.status === "succeeded") {
    chosen = job.result.corpus_id;
    pages.rewind();
    form.reset();
    form.querySelector("details").open = false;
  } else if (job.error?.includes("column")) {
    // The file stays chosen, so naming the columns is all that is left to do.
    form.querySelector("details").open = true;
    form.elements.source_column.focus();
  }
}

function corpusRow(
  { id, name, format, l1, pairs, correct_sentences: correct, created_at },
  selected,
) {
  const choose = () => {
    chosen = id;
    byId("statistics").scrollIntoView({ block: "nearest" });
  };
  return row({
    id,
    selected,
    title: name,
    facts: [
      counted(pairs, "pair"),
      correct && counted(correct, "correct sentence"),
      language(l1),
      format,
      moment(created_at),
    ],
    actions: [
      action("Statistics", choose),
      pairs > 0 &&
        action("Export", () => download(`corpora/${id}/pairs?details=true`, `${id}.tsv`)),
      action("Delete", () => deleteCorpus(id)),
    ],
  });
}
