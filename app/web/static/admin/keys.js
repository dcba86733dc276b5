import { copyText } from "../shared/clipboard.js";
import { byId, h, patch } from "../shared/dom.js";
import { action, onSubmit, toast } from "./actions.js";
import { counted, moment } from "./format.js";
import { Pages, badge, row, rows } from "./listing.js";
import { call } from "./session.js";

const pages = new Pages("keys");

onSubmit(byId("new-key"), async (fields) => {
  const body = {
    name: fields.get("name") ?? "",
    rate_limit: Number(fields.get("rate_limit")) || null,
  };
  const { name, key } = await call("POST", "keys", { body });
  const copy = async () =>
    toast((await copyText(key)) ? "Copied." : "Select the key and copy it yourself.");
  patch(
    byId("secret"),
    h(
      "div.notice",
      null,
      h("p", null, `The key for ${name} is shown only this once.`),
      h("code", null, key),
      action("Copy", copy, { kind: "outlined" }),
    ),
  );
  byId("new-key").reset();
  pages.rewind();
});

export async function drawKeys() {
  patch(byId("key-list"), rows(await pages.load(), keyRow, "No client key yet."), pages.pager());
}

function keyRow({ id, name, prefix, rate_limit: limit, created_at, revoked_at }) {
  const ask = `Revoke the key for “${name}”? It stops working at once.`;
  return row({
    id,
    title: [name, revoked_at && badge("revoked")],
    facts: [
      `${prefix}…`,
      limit ? `${counted(limit, "request")} a minute` : "no limit",
      moment(created_at),
    ],
    actions: !revoked_at && action("Revoke", () => call("DELETE", `keys/${id}`), { ask }),
  });
}
