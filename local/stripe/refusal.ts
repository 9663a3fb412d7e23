interface Details {
  status?: number;
  type?: 'api_error' | 'card_error' | 'idempotency_error' | 'invalid_request_error';
  code?: string;
  param?: string;
  payment_intent?: object;
}

/** An error answer in Stripe's form, from which the SDK picks its error class. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: { error: Omit<Details, 'status'> & { message: string } };

  constructor(message: string, { status = 400, ...details }: Details = {}) {
    super(message);
    this.status = status;
    this.body = { error: { type: 'invalid_request_error', message, ...details } };
  }

  toResponse(headers: Record<string, string> = {}): Response {
    return Response.json(this.body, { status: this.status, headers });
  }
}

export function cardDeclined(): Refusal {
  return new Refusal('Your card was declined.', {
    status: 402,
    type: 'card_error',
    code: 'card_declined',
  });
}

/** Stripe answers 404 for an id in the path, and 400 for one in a parameter. */
export function noSuch(noun: string, id: string, param?: string): Refusal {
  return new Refusal(`No such ${noun}: '${id}'`, {
    status: param ? 400 : 404,
    code: 'resource_missing',
    param: param ?? 'id',
  });
}
