/** The file's sheets and columns, and the part that each column plays. */

import { byId, h, patch } from "../../shared/dom.js";
import { offer } from "../choosers.js";
import { mixed } from "../japanese.js";
import { t } from "../locale.js";

const FIELDS = {
  source: "source_column",
  correction: "correction_column",
  comment: "comment_column",
  l1: "l1_column",
};

export const NO_COLUMNS = {
  ...Object.fromEntries(Object.values(FIELDS).map((field) => [field, ""])),
  hasChosenColumns: "",
  swap: "",
};

// A header may be "B", but hardly "B列" in another column.
const nameOf = (letter) => `${letter}列`;

/** Whether the sides are read the other way round than the file has them. */
export const isTurned = ({ settings, preview }, isHere = () => true) =>
  settings.swap
    ? settings.swap === "true"
    : preview.statistics.warnings.some((each) => each.code === "swapped" && isHere(each));

/** By letter: as they were read, or else as the teacher has just chosen them. */
function rolesIn(table, draft) {
  const { settings, isCurrent } = draft;
  const chosen = (letter) =>
    Object.keys(FIELDS).find((role) => settings[FIELDS[role]].split(",").includes(nameOf(letter)));
  const asChosen = settings.hasChosenColumns && !(isCurrent && table.used);
  const roles = new Map(
    table.columns.map(({ letter, role }) => [letter, (asChosen ? chosen(letter) : role) ?? ""]),
  );
  const [[source], [correction]] = [lettersOf(roles, "source"), lettersOf(roles, "correction")];
  if (source && correction && isTurned(draft, ({ sheet }) => sheet === table.sheet))
    roles.set(source, "correction").set(correction, "source");
  return roles;
}

const lettersOf = (roles, role) => [...roles.keys()].filter((letter) => roles.get(letter) === role);

/** The settings that give the column of this menu the role that was chosen in it. */
export function settingsAfter({ value: role, dataset: { table, letter } }, draft) {
  const roles = rolesIn(draft.preview.tables[table], draft);
  const [before, holders] = [roles.get(letter), lettersOf(roles, role)];
  const isSide = (each) => each === "source" || each === "correction";
  const isExchange = isSide(before) && isSide(role) && holders.length === 1;
  // Only corrections can fill several columns.
  if (isExchange || (role && role !== "correction"))
    for (const other of holders) roles.set(other, isExchange ? before : "");
  roles.set(letter, role);
  const columns = Object.entries(FIELDS).map(([each, field]) => [
    field,
    lettersOf(roles, each).map(nameOf).join(","),
  ]);
  return { ...Object.fromEntries(columns), hasChosenColumns: "true", swap: "" };
}

export function drawColumns(draft) {
  const { sheets = [], tables = [] } = draft.preview ?? {};
  const { sheet = "", hasChosenColumns } = draft.settings;
  const select = byId("upload").elements.sheet;
  select.closest("label").hidden = sheets.length < 2 && !sheet;
  offer(select, [["", t.columns.allSheets], ...sheets.map((name) => [name, name])], sheet);
  byId("columns").hidden = !tables.length && !hasChosenColumns;
  byId("guess-columns").hidden = !hasChosenColumns;
  byId("columns-everywhere").hidden = tables.length < 2;
  const isOverruled = ({ columns }) =>
    columns.some(({ role }) => role && !draft.settings[FIELDS[role]]);
  const roles = tables.map((table) => rolesIn(table, draft));
  byId("columns-by-header").hidden = !(
    hasChosenColumns &&
    draft.isCurrent &&
    tables.some(isOverruled)
  );
  patch(byId("tables"), tables.map(tableOf));
  for (const menu of byId("tables").querySelectorAll("select")) {
    const role = roles[menu.dataset.table].get(menu.dataset.letter);
    if (menu.value !== role) menu.value = role;
    menu.closest("li").dataset.role = role;
  }
}

function tableOf({ sheet, line, used, columns }, index, tables) {
  const title = [
    sheet && t.entries.sheet(sheet),
    tables.filter((other) => other.sheet === sheet).length > 1 && t.entries.line(line),
    !used && tables.length > 1 && t.columns.notRead,
  ].filter(Boolean);
  const item = ({ letter, header, sample }) => {
    const name = t.columns.name(letter, header);
    return h(
      "li",
      { "data-key": letter },
      h("b", null, mixed(name)),
      h("p.fine", { lang: "ja" }, sample.filter(Boolean).join(" ／ ")),
      h(
        "select",
        { "data-table": index, "data-letter": letter, "aria-label": name },
        ["", ...Object.keys(FIELDS)].map((value) =>
          h("option", { value, "data-key": value }, t.roles[value] ?? t.columns.unused),
        ),
      ),
    );
  };
  return [
    title.length > 0 && h("h4", { "data-key": `title ${index}` }, mixed(title.join(" · "))),
    h("ul.columns", { "data-key": index }, columns.map(item)),
  ];
}
