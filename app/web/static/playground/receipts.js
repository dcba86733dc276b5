/**
 * The feedback that was sent from this browser, with the tokens that withdraw it. The server holds
 * it whatever becomes of the text, so it is no part of the draft or of its history.
 */

import { parsed, stored } from "../shared/remembered.js";
import { placeOf } from "./model/feedback.js";

const slot = stored("localStorage", "sent");
let lastSeen = null;
let receipts = [];

/** Each is `{token, noteId, place, body}`. */
export const allReceipts = () => receipts;

/** A note that came back under a new id is known by its place. */
export function receiptOf(text, note) {
  if (!receipts.length) return undefined;
  const place = JSON.stringify(placeOf(text, note));
  return (
    receipts.find(({ noteId }) => noteId === note.id) ??
    receipts.find((receipt) => JSON.stringify(receipt.place) === place)
  );
}

export const addReceipt = (receipt, replaced) =>
  change((all) => [...all.filter(({ token }) => token !== replaced), receipt]);

export const removeReceipt = (gone) => change((all) => all.filter(({ token }) => token !== gone));

export const forgetReceipts = () => change(() => []);

export function watchReceipts(listener) {
  slot.watch(() => {
    catchUp();
    listener();
  });
}

function change(how) {
  catchUp();
  receipts = how(receipts);
  const json = JSON.stringify(receipts);
  if (slot.write(json)) lastSeen = json;
}

function catchUp() {
  const json = slot.read();
  if (json === lastSeen) return;
  lastSeen = json;
  const value = parsed(json);
  if (Array.isArray(value)) receipts = value.filter(isSound);
}

function isSound(receipt) {
  const { kind, text, corrected, edit } = receipt?.body ?? {};
  return (
    ["accepted", "rejected", "corrected"].includes(kind) &&
    [receipt.token, text, corrected ?? edit?.replacement].every((one) => typeof one === "string")
  );
}

catchUp();
