import { listStaff, type StaffMember } from '@contract/staff/staff.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useStaff(): UseQueryResult<StaffMember[]> {
  return useQuery(readOf(listStaff));
}
