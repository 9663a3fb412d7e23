/** Shown when the scripts fail to load, so it cannot use React. */
export function offerReload(): void {
  const button = document.createElement('button');
  button.className =
    'fixed inset-x-0 bottom-0 z-50 bg-sea-900 p-4 font-semibold text-white underline';
  button.textContent =
    'Part of this page did not load. Check your signal, then press here to reload.';
  button.addEventListener('click', () => window.location.reload());
  document.body.append(button);
}
