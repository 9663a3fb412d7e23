import { z } from 'zod';
import { accountButton, balanceSentence, toAccount } from '../billing/index.ts';
import { defineMail } from '../messages/index.ts';

const mergedMail = defineMail({
  kind: 'accounts-merged',
  payload: toAccount.extend({ addresses: z.array(z.string()) }),
  compose: ({ addresses, ...to }, sender) => ({
    subject: 'Your properties are now on one account',
    blocks: [
      `Hello ${to.firstName}, from now on you get one statement, for account ${to.accountNumber}.`,
      {
        facts: [
          ['Properties', addresses.join('; ') || 'None in service'],
          ['Paid by', to.billingMethod === 'card' ? "The account's saved card" : 'Cash or check'],
        ],
      },
      balanceSentence(to),
      accountButton('See your account', to, sender),
    ],
  }),
});

const movedMail = defineMail({
  kind: 'property-moved',
  payload: toAccount.extend({ address: z.string(), isNewOwner: z.boolean() }),
  compose: ({ address, isNewOwner, ...to }, sender) => ({
    subject: `${address} is ${isNewOwner ? 'now' : 'no longer'} on your account`,
    blocks: [
      isNewOwner
        ? `Hello ${to.firstName}, pickups at ${address} go on as before, and are now billed to you. Please check its gate code and directions.`
        : `Hello ${to.firstName}, ${address} has gone to its new owner, and you are billed no further for it.`,
      balanceSentence(to),
      accountButton('See your account', to, sender),
    ],
  }),
});

export const accountMails = [mergedMail, movedMail];
