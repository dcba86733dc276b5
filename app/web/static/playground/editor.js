/** CodeMirror, set up as a plain sheet of paper. */

import { byId } from "../shared/dom.js";
import {
  EditorState,
  EditorView,
  StyleModule,
  historyKeymap,
  insertNewline,
  keymap,
  standardKeymap,
} from "../vendor/codemirror/codemirror.js";
import { sheetWithHistory } from "./model/sheet.js";

// CodeMirror would add a <style> element, which the Content-Security-Policy refuses.
const styles = new CSSStyleSheet();
document.adoptedStyleSheets = [styles];
StyleModule.mount = (_root, modules) =>
  styles.replaceSync(modules.map((module) => module.getRules()).join("\n"));

// The browser knows where a Japanese word ends, and CodeMirror takes a whole clause for one.
const BY_WORD = /^Mod-(ArrowLeft|ArrowRight|Backspace|Delete)$/;

const SETUP = [
  EditorView.lineWrapping,
  keymap.of([
    { key: "Enter", run: insertNewline, shift: insertNewline },
    ...standardKeymap.filter(({ key }) => !BY_WORD.test(key)),
    ...historyKeymap.filter(({ key }) => !key?.endsWith("-u")),
  ]),
  // Spell checking stays off, because some browsers send the text away for it.
  EditorView.contentAttributes.of({
    id: "text",
    lang: "ja",
    "aria-labelledby": "text-label",
    "aria-describedby": "keys",
  }),
];

/** `open(draft)` starts anew, with an empty history. */
export function createEditor({ onUpdate, coveredEdges }) {
  const view = new EditorView({ parent: byId("editor") });
  const extensions = [
    SETUP,
    EditorView.updateListener.of(onUpdate),
    EditorView.scrollMargins.of(coveredEdges),
  ];
  const open = ({ text, notes }) =>
    view.setState(
      EditorState.create({
        doc: text,
        selection: { anchor: text.length },
        extensions: [extensions, sheetWithHistory(notes)],
      }),
    );
  return { view, open };
}

export const reveal = (view, position) =>
  view.dispatch({ effects: EditorView.scrollIntoView(position) });
