/** Says, above every view, which models correct learners' text now. */

import { byId, h, patch } from "../shared/dom.js";
import { language } from "./format.js";
import { mixed } from "./japanese.js";
import { t } from "./locale.js";
import { modelWith, models, nameOf } from "./names.js";

const link = (id) => h("a", { href: `#model/${id}` }, mixed(nameOf(id)));

/** `loaded` is the general model that answers. Returns whether another is about to. */
export function drawServing(loaded) {
  const active = models.filter((model) => model.active);
  const chosen = active.find(({ l1 }) => !l1).id;
  const isSwitching = loaded !== chosen;
  patch(
    byId("serving"),
    h(
      "span",
      null,
      t.serving.now,
      modelWith(loaded) ? link(loaded) : nameOf(loaded),
      isSwitching && mixed(t.serving.switching(nameOf(chosen))),
    ),
    active.map(({ id, l1 }) => l1 && h("span", null, t.serving.for(language(l1)), link(id))),
  );
  return isSwitching;
}
