/** Showing feedback: what a note is about to send, and what has been sent. */

import { byId, h, patch } from "../shared/dom.js";
import { button } from "./buttons.js";
import { languageName, words } from "./locale.js";
import { correctedOf } from "./model/feedback.js";

export function feedbackButtons({ id, feedback }, actions) {
  const { canSend, token, differs, preview, busy } = feedback;
  const label = token ? words().replaceFeedback : words().sendFeedback;
  return [
    canSend &&
      (!token || differs) &&
      button("preview", "quiet", label, () => actions.togglePreview(id), {
        "aria-expanded": String(Boolean(preview)),
      }),
    token && withdrawButton(() => actions.withdraw(token, id), busy),
  ];
}

export function feedbackPanel({ id, feedback }, actions) {
  const { token, differs, preview, undecided, busy, message } = feedback;
  const standing = token && (differs ? words().feedbackDiffers : words().feedbackSent);
  return [
    preview &&
      h(
        "div.preview",
        { "data-key": "preview", role: "group", "aria-label": words().willSend },
        h("h4.caption", null, words().willSend),
        preview.map(({ body, replaces }) => [
          contents(body),
          replaces && h("p.fine", null, words().replacesEarlier),
        ]),
        undecided && h("p.caution", null, words().stillOpen),
        h("p.fine.terms", { id: `terms-${id}`, "data-key": "terms" }, words().feedbackTerms),
        h(
          "div.choices",
          { "data-key": "send" },
          button("send", "primary", words().send, () => actions.send(id, preview), {
            "aria-describedby": `terms-${id}`,
            "aria-busy": busy,
          }),
          button("cancel", "quiet", words().cancel, () => actions.togglePreview(id)),
        ),
      ),
    outcome(message ?? standing, message || differs),
  ];
}

export function drawSent(items, actions) {
  byId("sent").hidden = !items.length;
  patch(
    byId("sent-list"),
    items.map(({ token, key, body, busy, message }) =>
      h(
        "li",
        { "data-key": key },
        contents(body),
        withdrawButton(() => actions.withdraw(token, key), busy),
        outcome(message, true),
      ),
    ),
  );
}

const withdrawButton = (action, busy) =>
  button("withdraw", "quiet", words().withdraw, action, { "aria-busy": busy });

const outcome = (text, isCaution) =>
  h("p.outcome", { role: "status", "data-key": "outcome", class: isCaution && "caution" }, text);

/** Every field of the request. */
function contents(body) {
  const { fields, verdicts } = words();
  const row = (name, value, lang) => value && [h("dt", null, name), h("dd", { lang }, value)];
  return h(
    "dl.contents",
    null,
    row(fields.verdict, verdicts[body.kind]),
    row(fields.text, body.text, "ja"),
    row(body.kind === "rejected" ? fields.refused : fields.corrected, correctedOf(body), "ja"),
    row(words().firstLanguage, body.l1 && languageName(body.l1)),
    row(fields.model, body.model),
  );
}
