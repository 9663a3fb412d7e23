import { closuresRead } from '@/features/closures/api/use-closure-notices.ts';
import type { Read } from '@/lib/read.ts';
import { publicRead } from '@/lib/use-public-read.ts';

export const LAYOUT_READS: Read[] = [publicRead('/api/site'), closuresRead];
