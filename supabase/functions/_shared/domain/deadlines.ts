// The terms of service promise these. They stand apart from the billing rules, so that a page can
// quote them without loading those.

/** Service ends this many days after notice is given. */
export const NOTICE_DAYS = 30;

/** A payment up to this many days after its due date is not late. `invoices.late_from` applies it. */
export const GRACE_DAYS = 5;

export const GRACE_IN_A_STORM = `No late fee falls while the storm keeps our truck away, nor for ${GRACE_DAYS} days after it is back.`;
