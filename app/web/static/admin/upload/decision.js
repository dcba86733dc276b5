/** The buttons under a preview, and what adding would do to the corpora that are there. */

import { byId, h, patch } from "../../shared/dom.js";
import { action } from "../actions.js";
import { mixed } from "../japanese.js";
import { t } from "../locale.js";

/** `add` takes the id of a corpus to replace, if the teacher chooses one here. */
export function drawDecision(draft, add) {
  const { preview, fault, canBeAdded } = draft;
  const { duplicate_of: twin, replaces = [], namesakes = [] } = canBeAdded ? preview : {};
  const isPointless = twin && !replaces.length;
  const disabled = !canBeAdded || Boolean(isPointless || fault?.field);
  const names = (corpora) => t.list(corpora.map(({ name }) => name));
  const isAsked = !twin && !replaces.length && namesakes.length > 0;
  const adding = (text, id, kind = "primary") =>
    action(text, () => add(id), { kind, disabled, key: id ?? "add" });
  const notice = (text, ...more) => h("p.notice", null, mixed(text), more);
  patch(
    byId("consequence"),
    twin &&
      notice(
        t.decision.duplicate(twin.name),
        h("a", { href: `#corpus/${twin.id}` }, t.ingested.open),
      ),
    replaces.length > 0 && notice(t.decision.replaces(names(replaces))),
    isAsked && notice(t.decision.namesake(namesakes[0].name)),
  );
  patch(
    byId("decision"),
    isAsked
      ? [adding(t.decision.keepBoth), adding(t.decision.replace, namesakes[0].id, "outlined")]
      : adding(replaces.length ? t.decision.replace : t.decision.add),
    fault &&
      !fault.field &&
      !draft.isCurrent &&
      action(t.decision.retry, () => draft.read(), { kind: "outlined" }),
    action(t.cancel, () => draft.clear()),
  );
}
