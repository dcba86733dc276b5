import { byId, h } from "../shared/dom.js";
import { remembered } from "../shared/remembered.js";
import { locale, words } from "./locale.js";

const COMMON = "ar bn de en es fil fr hi id it ko mn ms my ne pl pt ru si th tr uk vi zh".split(
  " ",
);

const chosen = remembered("localStorage", "l1");
const select = byId("l1");
select.addEventListener("change", () => chosen.set(select.value));

export const firstLanguage = () => select.value || null;

/** `modelled` are the languages that have a model of their own. */
export function listFirstLanguages(modelled) {
  const names = new Intl.DisplayNames(locale(), { type: "language" });
  const group = (label, codes) => {
    const options = codes.map(
      (code) => new Option(names.of(code), code, false, code === chosen.get()),
    );
    options.sort((a, b) => a.text.localeCompare(b.text, locale()));
    return options.length ? [h("optgroup", { label }, options)] : [];
  };
  select.replaceChildren(
    new Option(words().anyLanguage, ""),
    ...group(words().ownModel, modelled),
    ...group(
      words().generalModel,
      COMMON.filter((code) => !modelled.includes(code)),
    ),
  );
}
