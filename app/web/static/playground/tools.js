/** The buttons under the paper, and those that erase what this browser keeps. */

import { copyText } from "../shared/clipboard.js";
import { byId, patch } from "../shared/dom.js";
import { words } from "./locale.js";
import { allReceipts, forgetReceipts } from "./receipts.js";

export const tell = (message) => patch(byId("told"), message);

export function listenToTools({ view, draft, draw }, onErase) {
  byId("undo").onclick = draft.undo;
  byId("redo").onclick = draft.redo;
  byId("copy").onclick = async () => {
    const open = draft.open.filter(({ kind }) => kind === "edit").length;
    tell((await copyText(draft.text)) ? words().copied(open) : words().copyFailed);
  };
  byId("own").onclick = () => {
    tell(draft.rewriteSelection() ? words().typeYourOwn : words().selectFirst);
    view.focus();
  };
  byId("clear").onclick = () => {
    draft.replace("");
    view.focus();
  };
  byId("erase").onclick = () => {
    const warning = [words().eraseWarning, allReceipts().length > 0 && words().sentStays];
    if (confirm(warning.filter(Boolean).join("\n\n"))) onErase();
  };
  byId("forget-sent").onclick = () => {
    if (!confirm(words().forgetWarning)) return;
    forgetReceipts();
    draw();
  };
}
