import { planForm, type Plan } from '@contract/plans/plans.ts';
import { useEffect, type ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { listField } from '@/lib/typed-fields.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { TextArea } from '@/ui/text-area.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useSavePlan } from './api/use-save-plan.ts';

const typedPlan = planForm.extend({ features: listField(planForm.shape.features, /\n/) });

const BLANK = {
  name: '',
  tagline: '',
  price: '',
  features: '',
  pickupsPerWeek: 1,
  isPopular: false,
  isActive: true,
};

/** Edits `plan`, or creates one when none is given. */
export function PlanForm({ plan, onDone }: { plan?: Plan; onDone: () => void }): ReactNode {
  const savePlan = useSavePlan(plan?.id);
  const { form, field, submitEdit, isSubmitting } = useZodForm(
    typedPlan,
    plan ? { ...plan, features: plan.features.join('\n') } : BLANK,
  );
  // On a phone the form lies far below the button that was pressed.
  useEffect(() => {
    if (plan) form.setFocus('name');
  }, [plan, form]);

  const save = submitEdit(async (edit) => {
    await savePlan.mutateAsync(edit);
    form.reset(BLANK);
    onDone();
  });

  return (
    <Card title={plan ? 'Edit Plan' : 'Create New Plan'}>
      <form noValidate className="space-y-4" onSubmit={save}>
        <TextField label="Plan Name" autoComplete="off" {...field('name')} />
        <TextField
          label="Tagline"
          hint="One line under the name. Optional."
          {...field('tagline')}
        />
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Monthly Price ($)"
            type="number"
            inputMode="decimal"
            step="0.01"
            min="1"
            {...field('price')}
          />
          <TextField
            label="Pickups per Week"
            type="number"
            min="1"
            max="7"
            {...field('pickupsPerWeek')}
          />
        </div>
        <TextArea label="Features (one per line)" rows={5} {...field('features')} />
        <div>
          <Checkbox label="Mark as Most Popular" {...field('isPopular')} />
          <Checkbox label="Active (visible to customers)" {...field('isActive')} />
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
          <Button variant="secondary" onClick={() => form.reset(BLANK)}>
            Reset
          </Button>
        </div>
      </form>
    </Card>
  );
}
