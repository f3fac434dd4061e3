const PASSING = ["offline", "unavailable", "rate_limited"];

/** A command that failed: an error from the server, or `offline` when no reply can come. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message fit to show a player
   * @param {number} [retryAfter] seconds
   * @param {string | null} [cause] why a join is forbidden
   */
  constructor(code, message, retryAfter, cause) {
    super(message);
    this.cause = cause;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export function offline() {
  return new Refusal("offline", "The server cannot be reached just now. Try again in a moment.");
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * The milliseconds to wait before the same command can work, or null if it never will.
 * @param {unknown} error
 */
export function retryDelay(error) {
  if (!(error instanceof Refusal) || !PASSING.includes(error.code)) return null;
  return (error.retryAfter ?? 1) * 1000;
}

/**
 * The sentence for a refusal. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
