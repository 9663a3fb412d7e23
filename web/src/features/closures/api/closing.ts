import {
  createClosure,
  editClosure,
  previewClosure,
  previewClosureEdit,
  previewClosureUndo,
  undoClosure,
  type ClosureForm,
  type ClosurePreview,
  type ClosureRecord,
} from '@contract/closures/closures.ts';
import { call } from '@/lib/api.ts';
import type { Proposal } from '@/lib/use-proposal.ts';

export type ClosureProposal = Proposal<ClosurePreview, ClosureRecord>;

export function announcing(body: ClosureForm): ClosureProposal {
  return {
    input: body,
    preview: () => call(previewClosure, { body }),
    make: ({ shown }) => call(createClosure, { query: { shown }, body }),
    done: ({ headline }) => ({ title: 'Closure Announced', description: headline }),
  };
}

export function editing(id: string, body: ClosureForm): ClosureProposal {
  return {
    input: body,
    preview: () => call(previewClosureEdit, { params: { id }, body }),
    make: ({ shown }) => call(editClosure, { params: { id }, query: { shown }, body }),
    done: ({ headline }) => ({ title: 'Closure Changed', description: headline }),
  };
}

export function undoing(id: string, withToday: boolean): ClosureProposal {
  const query = { withToday: withToday ? '1' : '0' } as const;
  return {
    input: query,
    preview: () => call(previewClosureUndo, { params: { id }, query }),
    make: ({ shown }) => call(undoClosure, { params: { id }, query: { ...query, shown } }),
    done: () => ({ title: 'Closure Undone' }),
  };
}
