export interface Mark {
  subscriptionId: string;
  date: string;
  at: string;
  type: string;
  bags?: number;
  bookingIds?: string[];
}

/** All that anyone marked, in the order in which it was made. It knows nothing of what was sent when. */
export function createDiary() {
  const marks: Mark[] = [];
  const at = (id: string, date: string, types: string[]) =>
    marks.filter(
      (mark) => mark.subscriptionId === id && mark.date === date && types.includes(mark.type),
    );

  function stop(id: string, date: string) {
    let [status, doneAt, collected] = ['missed', '', new Set<string>()];
    for (const mark of at(id, date, ['done', 'not_collected', 'undo'])) {
      if (mark.type === 'done') {
        [status, doneAt] = ['collected', doneAt || mark.at];
        for (const bookingId of mark.bookingIds ?? []) collected.add(bookingId);
      } else [status, doneAt, collected] = ['missed', '', new Set()];
    }
    const extraBags = at(id, date, ['extra_bags', 'undo']).at(-1)?.bags ?? 0;
    const isMarked =
      (at(id, date, ['done', 'not_collected', 'undo']).at(-1)?.type ?? 'undo') !== 'undo';
    return { status, isMarked, doneAt, collected, extraBags };
  }

  return { marks, stop };
}

export type Diary = ReturnType<typeof createDiary>;
