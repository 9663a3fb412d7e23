import { previewNotice, previewOwnNotice, type NoticePreview } from '@contract/billing/notice.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useNoticePreview(
  viewer: Viewer,
  id: string,
  givenOn: string,
): UseQueryResult<NoticePreview> {
  return useQuery({
    queryKey: [previewNotice.path, viewer, id, givenOn],
    queryFn: () =>
      viewer === 'office'
        ? call(previewNotice, { params: { id }, query: { givenOn } })
        : call(previewOwnNotice, { query: { subscriptionId: id } }),
    // It counts from today, so each dialog asks afresh, and once.
    gcTime: 0,
    staleTime: 'static',
  });
}
