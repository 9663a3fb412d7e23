import { DRIVER_LINK_HOURS } from '@contract/sessions/driver-links.ts';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { Dialog } from '@/ui/dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import type { DriverLink } from './api/use-driver-link.ts';

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-56 bg-white"
    >
      <path d={squares.join('')} />
    </svg>
  );
}

interface DriverLinkDialogProps {
  name: string;
  link: DriverLink;
  onClose: () => void;
}

export function DriverLinkDialog({ name, link, onClose }: DriverLinkDialogProps): ReactNode {
  return (
    <Dialog title={`Sign-in Code for ${name}`} onClose={onClose}>
      <div className="space-y-3 text-[0.9375rem] text-ink-800">
        <p>
          Have them point their phone&apos;s camera at this, or type the code on the driver&apos;s
          login page.
        </p>
        <QrCode text={link.url} />
        <p className="text-center font-mono text-2xl font-bold tracking-wider select-all">
          {link.code}
        </p>
        <TextField
          label="Or send them this link"
          hint={`It works once, within ${DRIVER_LINK_HOURS} hours. Whoever uses it sees their stops and gate codes.`}
          readOnly
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
      </div>
    </Dialog>
  );
}
