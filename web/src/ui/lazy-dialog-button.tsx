import { useState, type ComponentType, type ReactNode } from 'react';
import { toastFailure } from '@/lib/toast.ts';
import { ScriptedButton } from './scripted-button.tsx';

interface LazyDialogButtonProps {
  load: () => Promise<ComponentType<{ onClose: () => void }>>;
  children: ReactNode;
}

/** The form and its libraries are fetched at the first press, to keep them off the home page. */
export function LazyDialogButton({ load, children }: LazyDialogButtonProps): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>();
  const [isLoading, setIsLoading] = useState(false);

  async function open(): Promise<void> {
    setIsLoading(true);
    try {
      const Dialog = await load();
      setDialog(<Dialog onClose={() => setDialog(null)} />);
    } catch {
      toastFailure('The Form Did Not Load', 'Check your connection and try again, or call us.');
    }
    setIsLoading(false);
  }

  return (
    <div>
      <ScriptedButton aria-haspopup="dialog" busy={isLoading} onClick={() => void open()}>
        {children}
      </ScriptedButton>
      {dialog}
    </div>
  );
}
