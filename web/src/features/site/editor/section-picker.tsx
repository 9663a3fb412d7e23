import { SECTIONS, type Section } from '@contract/site/content.ts';
import type { ReactNode } from 'react';
import { SelectField } from '@/ui/select-field.tsx';
import { SECTION_NAMES } from './section-names.ts';

interface SectionPickerProps {
  value: Section;
  onChange: (section: string) => void;
}

export function SectionPicker({ value, onChange }: SectionPickerProps): ReactNode {
  return (
    <SelectField
      label="Section"
      className="mb-4 sm:max-w-xs"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {SECTIONS.map((section) => (
        <option key={section} value={section}>
          {SECTION_NAMES[section]}
        </option>
      ))}
    </SelectField>
  );
}
