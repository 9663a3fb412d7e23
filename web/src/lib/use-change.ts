import type { Preview } from '@contract/billing/preview.ts';
import { useState } from 'react';
import { hasCode } from './api-error.ts';
import type { Change } from './change.ts';
import { useDebounced } from './use-debounced.ts';
import { useProposal, type Previewed } from './use-proposal.ts';

export interface Confirmation extends Previewed<Preview> {
  /** The last try did nothing, because `preview` has replaced the figures that were shown. */
  haveFiguresChanged: boolean;
  /** The preview's questions. One is `isMissed` after a try to confirm without answering it. */
  questions: { text: string; isAnswered: boolean; isMissed: boolean }[];
  answer: (question: string, isAnswered: boolean) => void;
}

/** A proposal about money: its figures follow typing, and may bring questions to answer first. */
export function useChange<Result>(
  change: Change<Result> | null,
  onDone: (result: Result) => void,
  onRefused?: (error: unknown) => void,
): Confirmation {
  const [answered, setAnswered] = useState<string[]>([]);
  const [missed, setMissed] = useState<string[]>([]);
  const isTyping = useDebounced(change?.input) !== change?.input;
  const previewed = useProposal(change, { isTyping, onDone, onRefused });
  const haveFiguresChanged = hasCode(previewed.refusal, 'figures_changed');
  const questions = previewed.preview?.questions ?? [];

  return {
    ...previewed,
    refusal: haveFiguresChanged ? null : previewed.refusal,
    haveFiguresChanged,
    questions: questions.map((text) => ({
      text,
      isAnswered: answered.includes(text),
      isMissed: missed.includes(text) && !answered.includes(text),
    })),
    answer: (question, isAnswered) =>
      setAnswered(
        isAnswered ? [...answered, question] : answered.filter((each) => each !== question),
      ),
    confirm() {
      if (previewed.isLoading) return;
      const unanswered = questions.filter((question) => !answered.includes(question));
      setMissed(unanswered);
      if (unanswered.length === 0) previewed.confirm();
    },
  };
}
