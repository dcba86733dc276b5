import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { language, moment } from "./format.js";
import { marked, mixed } from "./japanese.js";
import { Pages, badge, row, rows } from "./listing.js";
import { t } from "./locale.js";
import { modelWith, nameOf } from "./names.js";
import { refresh } from "./refreshing.js";
import { call } from "./session.js";

const TONES = { accepted: "good", rejected: "bad", corrected: "busy" };

const pages = new Pages("feedback");
const filters = [...byId("feedback-status").children];
let status = "pending";

for (const button of filters) {
  button.onclick = () => {
    status = button.value;
    pages.rewind();
    refresh();
  };
}

export async function drawFeedback() {
  const shown = status;
  const items = await pages.load({ status: shown });
  for (const button of filters) button.setAttribute("aria-pressed", button.value === shown);
  patch(
    byId("feedback-list"),
    rows(items, feedbackRow, t.feedback.none[shown]),
    shown === "pending" && items.length > 1 && reviewTogether(items),
    pages.pager(),
  );
}

const review = (items, decision) => () =>
  call("POST", "feedback/review", { body: { ids: items.map(({ id }) => id), decision } });

const reviewTogether = (items) =>
  h(
    "div.actions.together",
    null,
    action(t.feedback.approveAll(items.length), review(items, "approved"), { kind: "outlined" }),
    action(t.feedback.declineAll(items.length), review(items, "declined")),
  );

function feedbackRow(item) {
  const about = item.text;
  const erase = () => call("DELETE", `feedback/${item.id}`);
  return row({
    id: item.id,
    title: badge(t.feedback.kinds[item.kind], TONES[item.kind]),
    facts: [
      language(item.l1),
      modelWith(item.model) && nameOf(item.model),
      moment(item.created_at),
    ],
    body: [
      marked(item.text, item.edit ? [item.edit] : item.changes),
      item.comment && h("blockquote", null, mixed(item.comment)),
    ],
    actions: [
      item.status !== "approved" &&
        action(t.feedback.approve, review([item], "approved"), { kind: "outlined", about }),
      item.status !== "declined" &&
        action(t.feedback.decline, review([item], "declined"), { about }),
      action(t.feedback.erase, erase, { ask: t.feedback.askErase, about }),
    ],
  });
}
