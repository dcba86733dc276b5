import { byId } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { toast } from "./actions.js";
import { suggestLanguages } from "./choosers.js";
import { drawCorpora } from "./corpora.js";
import { drawCorpus } from "./corpus.js";
import { revealFault, translateFaults } from "./faults.js";
import { drawFeedback } from "./feedback.js";
import { onSubmit } from "./forms.js";
import { drawKeys } from "./keys.js";
import { chooseLocale, translatePage } from "./locale.js";
import { drawModel } from "./model.js";
import { drawModels } from "./models.js";
import { loadStock } from "./names.js";
import { Fault, faultOf } from "./problems.js";
import { keepFresh, refresh } from "./refreshing.js";
import { drawReport, loadReport } from "./report.js";
import { drawServing } from "./serving.js";
import { adminKey, call, signOut } from "./session.js";
import { drawTraining, loadJobs } from "./training.js";
import { loadIngestion } from "./upload/ingestion.js";

const VIEWS = {
  corpora: drawCorpora,
  corpus: drawCorpus,
  training: drawTraining,
  report: drawReport,
  models: drawModels,
  model: drawModel,
  feedback: drawFeedback,
  keys: drawKeys,
};

// A job is loaded before the models and corpora, so that what it has made is among them.
const JOBS = { corpora: loadIngestion, training: loadJobs, report: loadReport };

/** The address ends in `#view` or `#view/id`. */
async function show() {
  const isSignedIn = Boolean(adminKey.get());
  byId("sign-in").hidden = isSignedIn;
  byId("console").hidden = byId("sign-out").hidden = !isSignedIn;
  if (!isSignedIn) {
    byId("sign-in").elements.key.focus();
    return;
  }
  const [wanted, id] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(VIEWS, wanted) ? wanted : "corpora";
  for (const view of document.querySelectorAll("[data-view]"))
    view.hidden = view.dataset.view !== name;
  const shown = document.querySelector(`[data-view=${name}]`);
  const { under } = shown.dataset;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === `#${under ?? name}` ? "page" : null;
  // The link that led here is now hidden, and may have been far down a list.
  if (under) shown.focus({ preventScroll: true });
  if (under || !id) scrollTo(0, 0);
  toast();
  await keepFresh(async () => {
    const jobs = await JOBS[name]?.(id);
    const [health] = await Promise.all([call("GET", "health"), loadStock()]);
    const isSwitching = drawServing(health.model);
    return (await VIEWS[name](id, jobs)) || isSwitching;
  });
  for (const form of shown.querySelectorAll("form")) revealFault(form);
}

function translate() {
  translatePage();
  translateFaults();
  suggestLanguages();
}

onSubmit(byId("sign-in"), async (fields) => {
  const key = fields.get("key").trim();
  await request("GET", "models?limit=1", { key }).catch((problem) => {
    throw [401, 403].includes(problem.status) ? new Fault(faultOf(problem).code, "key") : problem;
  });
  adminKey.set(key);
  byId("sign-in").reset();
  show();
});
byId("sign-out").onclick = signOut;
byId("locale").onchange = ({ target }) => {
  chooseLocale(target.value);
  translate();
  toast();
  refresh();
};
// What is scrolled into view must clear the bar, whose height depends on its words.
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.scrollPaddingTop = `${target.offsetHeight + 32}px`;
}).observe(byId("bar"));
window.addEventListener("hashchange", show);
translate();
show();
