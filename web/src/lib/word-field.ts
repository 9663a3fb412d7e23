import { formatDate } from '@domain/format-date.ts';

/** A form's value as text, so that 4 and "4", or null and "", are the same. */
export function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(', ');
  if (typeof value === 'string') return value;
  return value === null || value === undefined ? '' : JSON.stringify(value);
}

export interface FieldWording {
  label: string;
  show: (value: unknown) => string;
}

const labelOf = (control: HTMLInputElement | HTMLSelectElement): string =>
  control.labels?.[0]?.textContent.replace(' (optional)', '') ?? '';

/** A field's label and values in the form's own words. Undefined if it shows no such field. */
export function wordField(form: HTMLFormElement, name: string): FieldWording | undefined {
  const controls = [
    ...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>(`[name="${name}"]`),
  ];
  const [first] = controls;
  if (!first) return undefined;

  const isChoice = controls.length > 1 || first.matches('[type=checkbox], [type=radio]');
  const group = isChoice && first.closest('fieldset');
  const choices =
    first instanceof HTMLSelectElement
      ? new Map([...first.options].map(({ value, text }) => [value, text]))
      : new Map(group ? controls.map((control) => [control.value, labelOf(control)]) : []);

  return {
    label: (group && group.querySelector('legend')?.textContent) || labelOf(first),
    show(value) {
      if (typeof value === 'boolean') return value ? 'yes' : 'no';
      if (first.type === 'date' && value) return formatDate(asText(value));
      const parts = [value].flat().map(asText);
      return parts.map((part) => choices.get(part) ?? part).join(', ') || 'nothing';
    },
  };
}
