/** One corpus's own page: its name, what it holds, and its statistics. */

import { byId, patch } from "../shared/dom.js";
import { toast } from "./actions.js";
import { actionsOn, factsOf } from "./corpora.js";
import { drawEntries } from "./entries.js";
import { onSubmit } from "./forms.js";
import { drawHeading, settleName } from "./heading.js";
import { t } from "./locale.js";
import { corpusName } from "./names.js";
import { call, find } from "./session.js";
import { statisticsOf } from "./statistics.js";

const form = byId("corpus-naming");
let shownId = null;

// Another corpus's buttons must not show while this one loads.
window.addEventListener("hashchange", () => {
  byId("corpus").hidden = byId("no-corpus").hidden = true;
  form.reset();
});

onSubmit(form, async (fields) => {
  const body = { name: fields.get("name").trim() };
  settleName(form, (await call("PATCH", `corpora/${shownId}`, { body })).name);
  toast(t.naming.saved);
});

export async function drawCorpus(id) {
  const corpus = id && (await find(`corpora/${id}`));
  if (corpus) {
    await drawEntries(corpus);
    shownId = id;
    const name = corpusName(corpus);
    drawHeading(form, { name, title: name, facts: factsOf(corpus), actions: actionsOn(corpus) });
    patch(byId("statistics"), statisticsOf(corpus));
  }
  byId("corpus").hidden = !corpus;
  byId("no-corpus").hidden = Boolean(corpus);
}
