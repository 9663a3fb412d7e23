import { previewNotice, previewOwnNotice, type NoticePreview } from '@contract/billing/notice.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

/** The last day and last charge of the notice that stands. */
export function useNotice(viewer: Viewer, id: string): UseQueryResult<NoticePreview> {
  return useQuery({
    queryKey: [previewNotice.path, viewer, id],
    queryFn: () =>
      viewer === 'office'
        ? call(previewNotice, { params: { id }, query: {} })
        : call(previewOwnNotice, { query: { subscriptionId: id } }),
  });
}
