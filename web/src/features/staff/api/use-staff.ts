import { listStaff, type StaffMember } from '@contract/staff/staff.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useStaff(): UseQueryResult<StaffMember[]> {
  return useQuery({ queryKey: [listStaff.path], queryFn: () => call(listStaff) });
}
