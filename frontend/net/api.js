// Requests to the server, and its refusals.

const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = [300, 1000, 2500];

/** The server said no, or could not be reached (code `unreachable`). */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, reason?: string, details?: any}} error */
  constructor({ code, message, reason, details }) {
    super(message ?? code);
    this.code = code;
    this.reason = reason;
    this.details = details ?? {};
  }

  /** Whether the request may have taken effect, so that only sending it again can tell. */
  get outcomeUnknown() {
    return this.code === "unreachable" || this.code === "unavailable";
  }
}

/** A key that nobody can guess. `crypto.randomUUID` is withheld over plain HTTP. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The body goes as JSON, unless it is a file.
 * @template {string} Method
 * @template {string} Path
 * @param {Method} method
 * @param {Path} path
 * @param {{token?: string | null, body?: unknown, patience?: number}} [options]
 * @returns {Promise<import("./wire.js").Answer<`${Method} ${Path}`>>}
 */
export async function request(method, path, { token, body, patience = ANSWER_WITHIN_MS } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isFile = body instanceof Blob;
  if (body !== undefined && !isFile) headers.set("Content-Type", "application/json");
  const response = await fetch(path, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    cache: "no-store",
    // Under the page's policy some browsers send a null Origin, with which no cookie counts.
    referrerPolicy: "same-origin",
    signal: AbortSignal.timeout(patience),
  }).catch(() => {
    throw new Refusal({ code: "unreachable" });
  });
  if (response.status === 204) return /** @type {any} */ (null);
  // A proxy's error page, or an answer cut short, is not JSON.
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refusal(answer?.error ?? { code: "unreachable" });
}

/**
 * For a request that is safe to repeat: tries again while its outcome is unknown.
 * @type {typeof request}
 */
export async function insist(method, path, options) {
  for (const pause of RETRY_AFTER_MS) {
    try {
      return await request(method, path, options);
    } catch (error) {
      if (!(error instanceof Refusal && error.outcomeUnknown)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return request(method, path, options);
}

/**
 * Its type is the path as the schema writes it, by which `request` knows the answer's type.
 * @param {string} room
 */
export function roomPath(room) {
  return /** @type {"/api/rooms/{room}"} */ (`/api/rooms/${encodeURIComponent(room)}`);
}
