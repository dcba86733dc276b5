/** Calls to the service. Paths are relative, so the pages also work under a proxy's prefix. */

export const UNREACHABLE = 0;

export class Problem extends Error {
  /** `errors` are the faulty fields. */
  constructor(status, detail, retryAfter, errors = []) {
    super(detail);
    this.status = status;
    this.retryAfter = retryAfter;
    this.errors = errors;
  }
}

/** Resolves to the answer's JSON (or its `blob` or `headers`), and rejects only with a Problem. */
export async function request(method, path, { key, body, signal, as = "json" } = {}) {
  const headers = {};
  // A header takes bytes, and a key typed with the IME on is not ASCII.
  if (key)
    headers.Authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}`;
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let response;
  try {
    response = await fetch(path, { method, headers, body, signal });
    if (response.ok && as === "headers") return response.headers;
    if (response.ok) return response.status === 204 ? null : await response[as]();
  } catch {
    throw new Problem(UNREACHABLE, "The server cannot be reached.");
  }
  // A proxy's refusal is no problem document.
  const { detail, errors } = await response.json().catch(() => ({}));
  const retryAfter = Number(response.headers.get("Retry-After")) || null;
  throw new Problem(response.status, detail ?? `HTTP ${response.status}`, retryAfter, errors);
}
