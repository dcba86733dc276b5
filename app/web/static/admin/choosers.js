/** Fields that the browser would word in its own language, or whose choices keep changing. */

import { byId, h, patch } from "../shared/dom.js";
import { COMMON_LANGUAGES } from "../shared/locale.js";
import { mixed } from "./japanese.js";
import { languageName, locale, t } from "./locale.js";

/** The file input lies unseen over these words, so a file can be dropped on them too. */
export function drawChooser(input, fileName) {
  patch(
    input.nextElementSibling,
    h("span.button", { "aria-hidden": true }, fileName ? t.chooser.another : t.chooser.choose),
    fileName ? h("b", null, mixed(fileName)) : h("span.fine", null, t.chooser.drop),
  );
}

/** `options` are pairs of a value and its text. */
export function offer(select, options, value) {
  patch(
    select,
    options.map(([each, text]) => h("option", { value: each, "data-key": each }, text)),
  );
  // Setting it needlessly would disturb an open menu.
  if (select.value !== value) select.value = value;
}

export function suggestLanguages() {
  const names = COMMON_LANGUAGES.map(languageName).sort((a, b) => a.localeCompare(b, locale()));
  patch(
    byId("languages"),
    names.map((value) => h("option", { value })),
  );
}
