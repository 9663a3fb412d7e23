import { useQueryClient } from '@tanstack/react-query';
import { ApiError, hasStatus, messageOf } from '@/lib/api-error.ts';
import { toastFailure } from '@/lib/toast.ts';

type Report = (error: Error) => Promise<void>;

/**
 * For `onError`: shows a toast. A 409 means that the customer or the office acted first, so the
 * data is fetched again.
 */
export function useReportFailure(title: string): Report {
  const client = useQueryClient();
  return async (error) => {
    toastFailure(title, messageOf(error));
    if (hasStatus(error, 409)) await client.invalidateQueries();
  };
}

/**
 * For a dialog, which shows its own failures. A clash with someone else's change gets a toast too,
 * since the refreshed list may drop the request and close the dialog.
 */
export function useReportClash(title: string): Report {
  const report = useReportFailure(title);
  return async (error) => {
    if (
      error instanceof ApiError &&
      ['edited_meanwhile', 'request_finished', 'too_late'].includes(error.code ?? '')
    )
      await report(error);
  };
}
