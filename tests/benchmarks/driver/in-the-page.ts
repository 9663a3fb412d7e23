/** From a press of that button until the open stop shows its result and that frame is painted. */
export async function pressUntilPainted(label: string) {
  const button = [...document.querySelectorAll('button')].find(
    (each) => (each.ariaLabel ?? each.textContent.trim()) === label,
  );
  if (!button) throw new Error(`There is no "${label}" button.`);
  const shown = () => {
    const open = document.querySelector('[aria-current=step]');
    return `${open?.querySelector('h2 .text-2xl')?.textContent} ${open?.querySelector('output')?.textContent}`;
  };
  const [before, started] = [shown(), performance.now()];

  button.click();
  while (shown() === before) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - started;
}

/** How long each frame took, over the whole list. */
export async function framesWhileScrolling() {
  const list = document.querySelector('ol')?.closest('.overflow-y-auto');
  if (!list) throw new Error('There is no list of stops.');
  const frames = [];
  let last = await new Promise<number>(requestAnimationFrame);
  for (let top = 0; top < list.scrollHeight; top += 80) {
    list.scrollTop = top;
    const now = await new Promise<number>(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}
