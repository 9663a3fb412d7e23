import { useState, type ReactNode } from 'react';
import { toastFailure } from '@/lib/toast.ts';
import { ScriptedButton } from '@/ui/scripted-button.tsx';

/** The form and its libraries are fetched at the first press, to keep them off the home page. */
export function InquiryButton(): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();
  const [isLoading, setIsLoading] = useState(false);

  async function open(): Promise<void> {
    setIsLoading(true);
    try {
      const { InquiryDialog } = await import('./inquiry-dialog.tsx');
      setDialog(<InquiryDialog onClose={() => setDialog(null)} />);
    } catch {
      toastFailure('The Form Did Not Load', 'Check your connection and try again, or call us.');
    }
    setIsLoading(false);
  }

  return (
    <div>
      <ScriptedButton aria-haspopup="dialog" busy={isLoading} onClick={() => void open()}>
        Ask About Commercial Service
      </ScriptedButton>
      {dialog}
    </div>
  );
}
