// Safari reads the file some time after the click.
const KEEP_FILE_MS = 60_000;

/** A plain link could not carry the token, so a file is fetched and then handed to the browser. */
export async function saveFile(response: Response, name: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
