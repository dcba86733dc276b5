import { byId, h, patch } from "../shared/dom.js";
import { action } from "./actions.js";
import { language, moment } from "./format.js";
import { marked, mixed } from "./japanese.js";
import { Pages, badge, row, rows } from "./listing.js";
import { loadModels, nameOf } from "./names.js";
import { refresh } from "./refreshing.js";
import { call } from "./session.js";

const KINDS = {
  accepted: ["Says this edit is right", "good"],
  rejected: ["Says this edit is a false alarm", "bad"],
  corrected: ["Wrote this correction", "busy"],
};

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
  const [items] = await Promise.all([pages.load({ status: shown }), loadModels()]);
  for (const button of filters) button.setAttribute("aria-pressed", button.value === shown);
  patch(
    byId("feedback-list"),
    rows(
      items,
      feedbackRow,
      shown === "pending" ? "Nothing is waiting for review." : `Nothing has been ${shown}.`,
    ),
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
    action(`Approve these ${items.length}`, review(items, "approved"), { kind: "outlined" }),
    action(`Decline these ${items.length}`, review(items, "declined")),
  );

function feedbackRow(item) {
  return row({
    id: item.id,
    title: badge(...KINDS[item.kind]),
    facts: [language(item.l1), nameOf(item.model), moment(item.created_at)],
    body: [
      marked(item.text, item.corrected, item.edit),
      item.comment && h("blockquote", null, mixed(item.comment)),
    ],
    actions: [
      item.status !== "approved" &&
        action("Approve", review([item], "approved"), { kind: "outlined" }),
      item.status !== "declined" && action("Decline", review([item], "declined")),
      action("Erase", () => call("DELETE", `feedback/${item.id}`), {
        ask: "Erase this feedback for good?",
      }),
    ],
  });
}
