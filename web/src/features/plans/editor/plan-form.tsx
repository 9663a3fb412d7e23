import type { Plan } from '@contract/plans/plans.ts';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useSharedForm } from '@/lib/use-shared-form.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { TheirChanges } from '@/ui/their-changes.tsx';
import { useSavePlan } from './api/use-save-plan.ts';
import { asTyped, BLANK_PLAN, RHYTHMS, typedPlan } from './typed-plan.ts';

/** Edits `plan`, or creates one when none is given. */
export function PlanForm({ plan, onDone }: { plan?: Plan; onDone: () => void }): ReactNode {
  const savePlan = useSavePlan(plan?.id);
  const { form, field, submitEdit, isSubmitting, meanwhile } = useSharedForm(
    typedPlan,
    plan ? asTyped(plan) : BLANK_PLAN,
  );
  const rhythm = useWatch({ control: form.control, name: 'rhythm' });
  // On a phone the form lies far below the button that was pressed.
  useEffect(() => {
    if (plan) form.setFocus('name');
  }, [plan, form]);

  const save = submitEdit(async (edit) => {
    await savePlan.mutateAsync(edit);
    form.reset(BLANK_PLAN);
    onDone();
  });

  return (
    <Card title={plan ? 'Edit Plan' : 'Create New Plan'}>
      <form noValidate className="space-y-4" onSubmit={save}>
        <TheirChanges {...meanwhile} />
        <TextField label="Plan Name" autoComplete="off" {...field('name')} />
        <TextField
          label="Tagline"
          hint="One line under the name. Optional."
          {...field('tagline')}
        />
        <SelectField label="Rhythm" {...field('rhythm')}>
          {RHYTHMS.map(([weeks, name]) => (
            <option key={weeks} value={weeks}>
              {name}
            </option>
          ))}
        </SelectField>
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Monthly Price ($)"
            type="number"
            inputMode="decimal"
            step="0.01"
            min={rhythm === '0' ? 0 : 1}
            hint={rhythm === '0' ? '0 for none.' : undefined}
            {...field('price')}
          />
          {rhythm === '0' && (
            <TextField
              label="Each Pickup ($)"
              inputMode="decimal"
              hint="Empty: you name a price each time."
              {...field('pickupPrice')}
            />
          )}
          {rhythm === '1' && (
            <TextField
              label="Pickups per Week"
              type="number"
              min="1"
              max="7"
              {...field('pickupsPerWeek')}
            />
          )}
        </div>
        <TextArea label="Features (one per line)" rows={5} {...field('features')} />
        <div>
          <Checkbox label="Mark as Most Popular" {...field('isPopular')} />
          <Checkbox label="Active (visible to customers)" {...field('isActive')} />
          <Checkbox
            label="Office only (kept off the website and the portal)"
            {...field('isOfficeOnly')}
          />
        </div>
        <div className="flex flex-wrap gap-2">
          <Button type="submit" busy={isSubmitting}>
            {plan ? 'Update Plan' : 'Create Plan'}
          </Button>
          {plan && (
            <Button variant="secondary" onClick={onDone}>
              Cancel
            </Button>
          )}
          <Button variant="secondary" onClick={() => form.reset(BLANK_PLAN)}>
            Reset
          </Button>
        </div>
      </form>
    </Card>
  );
}
