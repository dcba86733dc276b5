/** One note in the margin, drawn from plain data. */

import typeNames from "../../edit-types.js";
import { h } from "../shared/dom.js";
import { button } from "./buttons.js";
import { feedbackButtons, feedbackPanel } from "./feedback-view.js";
import { locale, words } from "./locale.js";

const CONTEXT_CHARACTERS = 6;

export function card(data, actions) {
  const { id, kind, status, number, selected, docked, outdated, gone } = data;
  const flags = Object.entries({ selected, docked, outdated, gone }).filter(([, isOn]) => isOn);
  const element = h(
    `li.note.${kind}.${status}`,
    { "data-key": id, class: flags.map(([name]) => name).join(" "), tabindex: -1 },
    h("span.number", { "data-key": "number" }, number),
    h(
      "div.note-head",
      { "data-key": "head" },
      h("h3.caption", null, title(data)),
      standing(data),
      docked &&
        button("close", "quiet.close", "×", actions.undock, { "aria-label": words().close }),
    ),
    change(data),
    explanation(data),
    // The lesson arrives after the note, which must not grow then.
    data.point ? point(data.point) : data.finding.point && h("div.point.awaited"),
    h(
      "div.choices",
      { "data-key": "choices" },
      status === "open"
        ? openChoices(data, actions)
        : button("undo", "quiet", words().undo, () => actions.reopen(id), about(id)),
      feedbackButtons(data, actions),
    ),
    feedbackPanel(data, actions),
  );
  for (const control of gone ? element.querySelectorAll("button:not(.close)") : []) {
    control.setAttribute("aria-disabled", "true");
    control.onclick = null;
  }
  return element;
}

const about = (id) => ({ "aria-describedby": `change-${id} why-${id}` });

function title({ kind, finding }) {
  if (kind === "own") return words().ownTitle;
  const names = typeNames[locale()];
  return Object.hasOwn(names, finding.type) ? names[finding.type] : names.other;
}

function standing({ kind, status, finding, outdated, gone }) {
  const said = (text) => h("span.standing", null, text);
  if (gone) return said(words().gone);
  if (status !== "open") return said(words().statuses[status]);
  if (kind === "own") return null;
  if (outdated) return said(words().outdated);
  if (kind === "hint") return said(words().doubt);
  const percent = Math.floor(finding.confidence * 100);
  return h(
    "span.standing.confidence",
    { style: `--share: ${percent}%` },
    words().confidence(percent),
  );
}

function change({ id, kind, status, finding: { original, replacement }, words: present, around }) {
  const isChanged = status === "accepted" || status === "corrected";
  const written = isChanged ? present : replacement;
  const pen =
    isChanged || kind === "edit"
      ? [original && h("del", null, original), written && h("ins", null, written)]
      : h("mark", null, original);
  const [before, after] = [[...around.before], [...around.after]];
  return h(
    "p.change",
    { lang: "ja", id: `change-${id}`, "data-key": "change" },
    (before.length > CONTEXT_CHARACTERS ? "…" : "") + before.slice(-CONTEXT_CHARACTERS).join(""),
    pen,
    after.slice(0, CONTEXT_CHARACTERS).join("") + (after.length > CONTEXT_CHARACTERS ? "…" : ""),
  );
}

function explanation({ id, status, finding, options, rewriting }) {
  // No check renews a decided note, so after a change of language it has none to show.
  const isReadable = status === "open" || options.locale === locale();
  const text =
    rewriting && status === "open" ? words().typeYourOwn : isReadable && finding.explanation;
  return h("p.explanation", { id: `why-${id}`, "data-key": "why" }, status !== "corrected" && text);
}

function point({ name, jlpt, explanation, right, wrong }) {
  const example = (kind, sign, text) =>
    h(
      `p.example.${kind}`,
      null,
      h("span", { role: "img", "aria-label": words()[kind] }, sign),
      h("span", { lang: "ja" }, text),
    );
  return h(
    "details.point",
    { "data-key": "point" },
    h("summary", null, h("span.level", { title: words().level }, jlpt), name),
    h("p", null, explanation),
    example("right", "○", right),
    example("wrong", "×", wrong),
  );
}

function openChoices({ id, kind, finding, outdated }, actions) {
  if (kind === "own") return null;
  const accept = (name, style, text, choice, attributes) =>
    button(name, style, text, () => actions.accept(id, choice), {
      ...attributes,
      "aria-disabled": outdated && "true",
    });
  const alternative = (other) =>
    accept(`use ${other}`, "alternative", other || words().deleteMark, other, {
      lang: other ? "ja" : null,
      title: words().useInstead,
    });
  const own = (style) =>
    button("own", style, words().writeOwn, () => actions.rewrite(id), about(id));
  const dismiss = button("dismiss", "quiet", words().dismiss, () => actions.dismiss(id), about(id));
  if (kind === "hint") return [own("plain"), dismiss];
  return [
    accept("accept", "primary", words().accept, finding.replacement, about(id)),
    finding.alternatives.length > 0 &&
      h("span.alternatives", null, words().or, finding.alternatives.map(alternative)),
    dismiss,
    own("quiet"),
  ];
}
