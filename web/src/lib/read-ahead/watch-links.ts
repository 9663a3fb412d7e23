// Long enough that a pointer on its way elsewhere, or a thumb that scrolls, asks for nothing.
const DWELL_MS = 65;

/** Tells of a link to this site on which a pointer, a finger or the focus rests. Gives its stop. */
export function watchLinks(onRest: (address: URL) => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const leave = (): void => clearTimeout(timer);

  function enter({ target }: Event): void {
    leave();
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== window.location.origin) return;
    const address = new URL(link.href);
    timer = setTimeout(() => address.href !== window.location.href && onRest(address), DWELL_MS);
  }

  for (const type of ['pointerover', 'focusin']) document.addEventListener(type, enter, { signal });
  for (const type of ['pointerout', 'focusout', 'click']) {
    document.addEventListener(type, leave, { signal });
  }
  return () => {
    leave();
    watching.abort();
  };
}
