import type { Weekday } from './island-date.ts';

export const WEEK: Weekday[] = [1, 2, 3, 4, 5, 6, 7];
