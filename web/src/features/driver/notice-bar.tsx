import { ChevronRight, CloudCheck, CloudOff, CloudUpload, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '@/ui/dialog.tsx';

const TONES = {
  good: { icon: CloudCheck, style: 'bg-hill-100 text-hill-900' },
  sending: { icon: CloudUpload, style: 'bg-sea-100 text-sea-900' },
  waiting: { icon: CloudOff, style: 'bg-sun-300 text-ink-900' },
  bad: { icon: TriangleAlert, style: 'bg-coral-700 text-white' },
};

interface NoticeBarProps {
  tone: keyof typeof TONES;
  text: string;
  /** Of the dialog that a tap on the bar opens, with `children` in it. */
  title: string;
  children: ReactNode;
}

export function NoticeBar({ tone, text, title, children }: NoticeBarProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { icon: Icon, style } = TONES[tone];

  return (
    <div className={style}>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="mx-auto flex min-h-11 w-full max-w-xl items-center gap-2.5 px-4 text-left font-bold -outline-offset-4 outline-current"
      >
        <Icon className="size-5 shrink-0" />
        <span aria-live="polite" className="grow">
          {text}
        </span>
        <ChevronRight className="size-5 shrink-0" />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className="space-y-4">{children}</div>
        </Dialog>
      )}
    </div>
  );
}
