import { byId } from "../shared/dom.js";
import { request } from "../shared/http.js";
import { onSubmit } from "./actions.js";
import { drawCorpora } from "./corpora.js";
import { drawFeedback } from "./feedback.js";
import { drawKeys } from "./keys.js";
import { drawModel } from "./model.js";
import { drawModels } from "./models.js";
import { keepFresh } from "./refreshing.js";
import { drawReport } from "./report.js";
import { adminKey, signOut } from "./session.js";
import { drawTraining } from "./training.js";

const VIEWS = {
  corpora: drawCorpora,
  training: drawTraining,
  report: drawReport,
  models: drawModels,
  model: drawModel,
  feedback: drawFeedback,
  keys: drawKeys,
};

/** The address ends in `#view` or `#view/id`. */
function show() {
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
  if (under) {
    // The link that led here is now hidden, and may have been far down a list.
    shown.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  keepFresh(() => VIEWS[name](id));
}

onSubmit(byId("sign-in"), async (fields) => {
  const key = fields.get("key")?.trim();
  await request("GET", "models?limit=1", { key });
  adminKey.set(key);
  byId("sign-in").reset();
  show();
});
byId("sign-out").onclick = signOut;
window.addEventListener("hashchange", show);
show();
