import type { FirstStep } from '@contract/imports/first-steps.ts';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { useFirstSteps } from './api/use-first-steps.ts';

const STEPS: Record<FirstStep['step'], { to: string; title: string; why: string }> = {
  details: {
    to: '/admin/settings',
    title: 'Enter your business’s details',
    why: 'They go on the site and on every bill.',
  },
  plans: {
    to: '/admin/plans',
    title: 'Check your plans and prices',
    why: 'Three come ready to change.',
  },
  customers: {
    to: '/admin/import',
    title: 'Bring in your customers',
    why: 'From QuickBooks, Jobber or a spreadsheet, with what they owe.',
  },
  drivers: {
    to: '/admin/routes',
    title: 'Give a route its driver',
    why: 'Their phone then shows the day’s stops.',
  },
  invitations: {
    to: '/admin/import',
    title: 'Invite your customers',
    why: 'Until then they get no email from us.',
  },
};

const MARK = 'flex size-7 shrink-0 items-center justify-center rounded-full text-sm font-semibold';

/** Shows nothing once they are all done. */
export function FirstStepsCard(): ReactNode {
  const { data: steps = [] } = useFirstSteps();
  if (steps.length === 0) return null;

  return (
    <Card
      title="First Steps"
      description={`${steps.filter(({ isDone }) => isDone).length} of ${steps.length} done. This list goes away when you have finished.`}
    >
      <ol className="space-y-3">
        {steps.map(({ step, isDone }, index) => (
          <li key={step} className="flex gap-3">
            {isDone ? (
              <span role="img" aria-label="Done" className={`${MARK} bg-hill-100 text-hill-800`}>
                <Check strokeWidth={3} className="size-4" />
              </span>
            ) : (
              <span aria-hidden className={`${MARK} bg-sand-100 text-ink-700`}>
                {index + 1}
              </span>
            )}
            <div className="min-w-0 pt-0.5 text-[0.9375rem]">
              {isDone ? (
                <p className="text-ink-600">{STEPS[step].title}</p>
              ) : (
                <>
                  <Link to={STEPS[step].to} className={LINK_STYLE}>
                    {STEPS[step].title}
                  </Link>
                  <p className="text-sm text-ink-600">{STEPS[step].why}</p>
                </>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
