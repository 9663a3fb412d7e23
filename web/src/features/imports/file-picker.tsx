import { FileSpreadsheet } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';

interface FilePickerProps {
  chosen: string | undefined;
  onChoose: (file: File) => void;
}

/** The real input lies unseen over the whole box, so that a file can be dropped on it too. */
export function FilePicker({ chosen, onChoose }: FilePickerProps): ReactNode {
  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    // A copy, so that what is imported is what was previewed even if the file is saved again.
    const copy = new File([await file.arrayBuffer()], file.name);
    // Choosing the same file again must count as a change.
    target.value = '';
    onChoose(copy);
  }

  return (
    <label className="relative flex flex-col items-center gap-1 rounded-xl border-2 border-dashed border-sand-400 bg-sand-50 px-4 py-6 text-center outline-offset-2 outline-sea-600 hover:border-sea-500 has-focus-visible:outline-2">
      <FileSpreadsheet className="mb-1 size-7 text-sea-700" />
      <span className="font-semibold wrap-anywhere text-sea-800">
        {chosen ?? 'Choose a file, or drop it here'}
      </span>
      <span className="text-sm text-ink-600">
        {chosen
          ? 'Choose a file again to start over.'
          : 'Excel, CSV or OpenDocument, up to 5,000 rows and 5 MB.'}
      </span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={(event) => void choose(event)}
      />
    </label>
  );
}
