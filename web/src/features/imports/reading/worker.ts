import { UnreadableFile } from '@domain/imports/sheet.ts';
import { readList, type CustomerList } from './read-list.ts';

export interface Question {
  bytes: ArrayBuffer;
  sheet?: string;
}
/** With neither, the reader itself could not be loaded. */
export interface Answer {
  list?: CustomerList;
  refusal?: string;
}

addEventListener('message', ({ data: { bytes, sheet } }: MessageEvent<Question>) => {
  void readList(new Uint8Array(bytes), sheet)
    .then(
      (list): Answer => ({ list }),
      (error: unknown): Answer =>
        error instanceof UnreadableFile ? { refusal: error.message } : {},
    )
    .then((answer) => postMessage(answer));
});
