import type { Statement } from '@contract/billing/statements.ts';
import type { Business } from '@contract/site/site.ts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/save-file.ts';
import { toastFailure } from '@/lib/toast.ts';
import { Button } from '@/ui/button.tsx';

interface PdfButtonProps {
  statement: Statement;
  business: Business;
}

/** The PDF is made in the browser, so its library is loaded by nobody who does not ask for one. */
export function PdfButton({ statement, business }: PdfButtonProps): ReactNode {
  const download = useMutation({
    async mutationFn() {
      const { statementPdf } = await import('./pdf/statement-pdf.ts');
      const name = `statement_${statement.accountNumber}_${statement.date}.pdf`;
      await saveFile(new Response(await statementPdf(statement, business)), name);
    },
    onError: () => toastFailure('No PDF', 'Check your connection, and try again.'),
    meta: { refresh: false },
  });
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={download.isPending}
      onClick={() => download.mutate()}
    >
      <Download /> Download PDF
    </Button>
  );
}
