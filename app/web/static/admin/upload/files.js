/** Keeps small files over a reload, so that the teacher can go on without choosing them again. */

import { keptInTab } from "../session.js";

// A tab has about 5 MB of storage, and a byte may take two there.
const MOST_BYTES = 1_000_000;

const kept = keptInTab("files");
let latest = null;

export function forgetFiles() {
  latest = null;
  kept.set(null);
}

export async function keepFiles(files) {
  forgetFiles();
  const entries = (latest = Object.entries(files));
  if (entries.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) return;
  const packed = await Promise.all(entries.map(pack)).catch(() => null);
  if (entries === latest) kept.set(packed);
}

export const keptFiles = () => Object.fromEntries((kept.get() ?? []).map(unpack));

async function pack([field, file]) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return [field, file.name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
}

function unpack([field, name, base64]) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return [field, new File([bytes], name)];
}
