import { ApiError, fieldError } from '../api-error.ts';

const DEFAULT_MAX_BYTES = 64 * 1024;

function tooLarge(maxBytes: number): ApiError {
  const kilobytes = maxBytes / 1024;
  const limit = kilobytes < 1024 ? `${Math.round(kilobytes)} kB` : `${kilobytes / 1024} MB`;
  const message = `That is too large. The limit is ${limit}.`;
  return new ApiError(413, 'too_large', message, { body: message });
}

/** Stops at the limit, whatever length the caller declared. */
export async function readBytes(
  request: Pick<Request, 'headers' | 'body'>,
  maxBytes = DEFAULT_MAX_BYTES,
): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge(maxBytes);
  let length = 0;
  const limited = request.body?.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        length += chunk.length;
        if (length > maxBytes) throw tooLarge(maxBytes);
        controller.enqueue(chunk);
      },
    }),
  );
  return new Uint8Array(await new Response(limited).arrayBuffer());
}

/** No body counts as an empty object. */
export async function readJson(request: Request, maxBytes?: number): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(request, maxBytes));
  try {
    return JSON.parse(text.trim() || '{}');
  } catch {
    throw fieldError('body', 'The body is not valid JSON.', 'invalid_json');
  }
}
