/** A refusal that the caller may read. Any other error is logged and answered with a plain 500. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string> | undefined;
  /** More for the answer's body, beside the message. */
  readonly report: object | undefined;

  constructor(
    status: number,
    code: string,
    message: string,
    fields?: Record<string, string>,
    report?: object,
  ) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = fields;
    this.report = report;
  }
}

export class RateLimitError extends ApiError {
  readonly retryAfterSeconds: number;

  constructor(message: string, retryAfterSeconds: number) {
    super(429, 'rate_limited', message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A 400 that puts its message on one field. */
export function fieldError(field: string, message: string, code = 'invalid_input'): ApiError {
  return new ApiError(400, code, message, { [field]: message });
}

export function sessionEnded(): ApiError {
  return new ApiError(401, 'session_ended', 'Your session has ended. Please sign in again.');
}

export function unavailable(): ApiError {
  return new ApiError(503, 'unavailable', 'We cannot reach our records. Please try again shortly.');
}

export function timedOut(): ApiError {
  const message =
    'That took too long. If you were saving something, check whether it was saved, then try again.';
  return new ApiError(503, 'timed_out', message);
}
