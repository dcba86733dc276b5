import { byId, h, patch } from "../shared/dom.js";
import { statusOf } from "./model/note.js";

/** Typical learners' errors, written for this page. */
const EXAMPLES = [
  "毎朝、学校を行きます。",
  "昨日の映画は楽しいでした。",
  "図書館に本を読みます。",
  "ここは静かの部屋です。",
  "私は音楽を好きです。",
];

export function offerExamples(draft, onShown) {
  const show = (example) => {
    // An example takes the place of another example, but never of the learner's own words.
    if (holdsOwnWords(draft)) draft.append(`${draft.text.endsWith("\n") ? "" : "\n"}${example}`);
    else draft.replace(example);
    onShown();
  };
  patch(
    byId("examples"),
    EXAMPLES.map((text) => h("button", { onclick: () => show(text) }, text)),
  );
}

function holdsOwnWords({ text, notes }) {
  for (const note of notes.toReversed().filter((one) => statusOf(one) === "accepted")) {
    text = text.slice(0, note.start) + note.finding.original + text.slice(note.end);
  }
  return text.trim() !== "" && !EXAMPLES.includes(text);
}
