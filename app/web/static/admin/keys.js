import { copyText } from "../shared/clipboard.js";
import { byId, h, patch } from "../shared/dom.js";
import { action, toast } from "./actions.js";
import { moment } from "./format.js";
import { onSubmit } from "./forms.js";
import { mixed } from "./japanese.js";
import { Pages, badge, row, rows } from "./listing.js";
import { t } from "./locale.js";
import { call } from "./session.js";

const form = byId("new-key");
const pages = new Pages("keys");
let made = null;

async function makeKey(fields) {
  const body = { name: fields.get("name"), rate_limit: Number(fields.get("rate_limit")) || null };
  made = await call("POST", "keys", { body });
  // It can never be fetched again, so it must not wait for a refresh that may fail.
  drawSecret();
  form.reset();
  pages.rewind();
}
onSubmit(form, makeKey, { lasting: true });

export async function drawKeys() {
  const keys = await pages.load();
  if (keys.some(({ id, revoked_at }) => revoked_at && id === made?.id)) made = null;
  drawSecret();
  patch(byId("key-list"), rows(keys, keyRow, t.keys.none), pages.pager());
}

function drawSecret() {
  const copy = async () => toast((await copyText(made.key)) ? t.keys.copied : t.keys.notCopied);
  patch(
    byId("secret"),
    made &&
      h(
        "div.notice",
        null,
        h("p", null, mixed(t.keys.once(made.name))),
        h("code", null, made.key),
        action(t.keys.copy, copy, { kind: "outlined" }),
        action(t.dismiss, () => (made = null)),
      ),
  );
}

function keyRow({ id, name, prefix, rate_limit: limit, created_at, revoked_at }) {
  const revoke = () => call("DELETE", `keys/${id}`);
  return row({
    id,
    title: [name, revoked_at && badge(t.keys.revoked)],
    facts: [`${prefix}…`, limit ? t.keys.limited(limit) : t.keys.noLimit, moment(created_at)],
    actions:
      !revoked_at && action(t.keys.revoke, revoke, { ask: t.keys.askRevoke(name), about: name }),
  });
}
