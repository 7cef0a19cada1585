export type Params = Record<string, unknown>;

/** A request that failed. `code` is the server's, or `offline` when no answer came. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail = "",
    readonly params: Params = {},
  ) {
    super(detail);
  }

  /** Whether the same request might succeed if sent again. */
  get transient() {
    return this.code === "offline" || this.status >= 500 || this.status === 429;
  }

  /** How long the server has asked us to wait before trying again. */
  get retryMs() {
    return 1000 * Number(this.params.retry_after ?? 0);
  }

  /** Whether the server, or a proxy for it, says that it is down for now, as during a restart. */
  get unavailable() {
    return [502, 503, 504].includes(this.status);
  }
}

export const asProblem = (error: unknown) =>
  error instanceof Problem ? error : new Problem(0, "unexpected", String(error));

const STORAGE_CODES: Record<string, string> = {
  QuotaExceededError: "store_full",
  VersionError: "store_newer",
};

/** Names the cause of a failure in the browser's own storage. */
export const storageProblem = (error: unknown) =>
  error instanceof Problem ? error : new Problem(0, STORAGE_CODES[Object(error).name] ?? "store_blocked");

/** Returns a successful call's body, and throws a `Problem` for any other: `await unwrap(api.GET(…))`. */
export async function unwrap<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw new Problem(0, "offline");
  });
  if (response.ok) return data as T;
  // A proxy's error page is not a problem response, so no field can be counted on.
  const body: { code?: string; detail?: string; params?: Params } = Object(error);
  throw new Problem(response.status, body.code ?? "unexpected", body.detail, body.params);
}
