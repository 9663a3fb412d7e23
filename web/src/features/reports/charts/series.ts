import type { ResultOf } from '@contract/endpoint.ts';
import type { getTrends } from '@contract/reports/charts.ts';
import type { Months } from '../dashboard/api/use-months.ts';
import type { Series } from './monthly-charts.tsx';

type Trends = ResultOf<typeof getTrends>;

export const signupSeries = (months: Months): Series => ({
  title: 'Signups',
  unit: 'count',
  colour: 'bg-hill-400',
  points: months.map(({ month, signups }) => ({ month, value: signups })),
});

export const receivedSeries = (months: Months): Series => ({
  title: 'Money received',
  unit: 'money',
  colour: 'bg-sea-500',
  points: months.map(({ month, revenueCents }) => ({ month, value: revenueCents })),
});

export const revenueSeries = ({ months }: Trends): Series => ({
  title: 'Billed, less credits',
  unit: 'money',
  colour: 'bg-sea-700',
  points: months.map(({ month, revenueCents }) => ({ month, value: revenueCents })),
});

export const cancellationSeries = ({ months }: Trends): Series => ({
  title: 'Cancellations',
  unit: 'count',
  colour: 'bg-coral-400',
  points: months.map(({ month, cancellations }) => ({ month, value: cancellations })),
});
