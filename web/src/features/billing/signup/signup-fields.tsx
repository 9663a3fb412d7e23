import type { UseQueryResult } from '@tanstack/react-query';
import { lazy, type ChangeEvent, type ReactNode } from 'react';
import type { ServedArea } from '@contract/settings/areas.ts';
import type { Plan } from '@contract/plans/plans.ts';
import type { Site } from '@contract/site/site.ts';
import { addDays } from '@domain/island-date.ts';
import { MOST_DAYS_AHEAD } from '@domain/quote.ts';
import { Callout } from '@/ui/callout.tsx';
import { EstateField } from '@/ui/estate-field.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { OnDemand } from '@/ui/on-demand.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { DaysNote } from './days-note.tsx';
import { setField, type Draft } from './draft.ts';
import { PlanChoices } from './plan-choices.tsx';
import { canStartOn } from './start-date.ts';

const FirstPickupNote = lazy(async () => ({
  default: (await import('./first-pickup-note.tsx')).FirstPickupNote,
}));

export interface Offer {
  site: Site | undefined;
  plans: UseQueryResult<Plan[]>;
  areas: ServedArea[];
}

function Step({
  number,
  title,
  children,
}: {
  number: number;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-4 flex items-center gap-3 font-display text-2xl text-sea-900">
        <span
          aria-hidden
          className="grid size-8 shrink-0 place-items-center arch bg-sun-200 text-base"
        >
          {number}
        </span>
        {title}
      </legend>
      <div className="grid gap-5 sm:grid-cols-2 [&_:is(input,select,textarea)]:scroll-mt-12">
        {children}
      </div>
    </fieldset>
  );
}

interface SignupFieldsProps extends Offer {
  draft: Draft;
  problems: Partial<Record<string, string>>;
  isSignedIn: boolean;
  hasLostPlan: boolean;
}

export function SignupFields({
  site,
  plans,
  areas,
  draft,
  problems,
  isSignedIn,
  hasLostPlan,
}: SignupFieldsProps): ReactNode {
  const field = (name: Exclude<keyof Draft, 'plans' | 'agreeToTerms'>) => ({
    name,
    value: draft[name],
    error: problems[name],
    onChange: ({
      target,
    }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) =>
      setField(name, [target.value]),
  });

  return (
    <div className="space-y-10">
      <Step number={1} title="Find your pickup days">
        <EstateField
          label="Estate (optional)"
          areas={areas}
          className="col-span-full"
          {...field('place')}
          error={problems.areaId}
        />
        <div
          aria-live="polite"
          className="col-span-full grid min-h-21 content-center rounded-xl bg-sea-50 px-4 py-2 text-sm text-sea-900"
        >
          <DaysNote areas={areas} place={draft.place} />
        </div>
      </Step>
      <Step number={2} title="Pick one or more plans">
        <div className="col-span-full">
          <Loaded query={plans} skeleton={<Skeleton className="h-62 sm:h-18.5" />}>
            {(offered) => (
              <PlanChoices
                plans={offered}
                chosen={draft.plans}
                hasLostOne={hasLostPlan}
                error={problems.plans}
              />
            )}
          </Loaded>
        </div>
      </Step>
      <Step number={3} title={isSignedIn ? 'Who to contact there' : 'Tell us who you are'}>
        <TextField label="First Name" autoComplete="given-name" required {...field('firstName')} />
        <TextField label="Last Name" autoComplete="family-name" required {...field('lastName')} />
        {!isSignedIn && (
          <TextField label="Email" type="email" autoComplete="email" required {...field('email')} />
        )}
        <TextField label="Phone" type="tel" autoComplete="tel" required {...field('phone')} />
      </Step>
      <Step number={4} title="Where and when">
        <TextField
          label="Service Address"
          hint="Parcel and estate, and the villa’s name if it has one."
          autoComplete="street-address"
          required
          {...field('address')}
        />
        <TextField
          label="Start Date"
          type="date"
          min={site?.today}
          max={site && addDays(site.today, MOST_DAYS_AHEAD)}
          required
          {...field('startDate')}
        />
        <div aria-live="polite" className="col-span-full">
          {canStartOn(draft.startDate, site) ? (
            <OnDemand skeleton={<Skeleton className="h-11.5" />}>
              <FirstPickupNote draft={draft} plans={plans.data} />
            </OnDemand>
          ) : (
            <Callout>
              Your first pickup is on your start date, or the next day that the truck runs.
            </Callout>
          )}
        </div>
        <TextArea
          label="Special Instructions (optional)"
          hint="Where the bins are, dogs, a steep drive. Add a gate code later in the portal, where it stays private."
          className="col-span-full"
          {...field('instructions')}
        />
      </Step>
    </div>
  );
}
