import { z } from 'zod';
import { CONTACT_ROLES } from '../../contract/accounts/contacts.ts';
import { accountButton, balanceSentence, toAccount } from '../billing/index.ts';
import { defineMail } from '../messages/index.ts';

const mergedMail = defineMail({
  kind: 'accounts-merged',
  payload: toAccount.extend({ addresses: z.array(z.string()) }),
  compose: ({ addresses, ...to }, sender) => ({
    subject: 'Your properties are now on one account',
    brief: `Your properties are now on one statement, for account ${to.accountNumber}. ${balanceSentence(to)}`,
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

const invitationMail = defineMail({
  kind: 'contact-invitation',
  payload: z.object({
    firstName: z.string(),
    role: z.enum(CONTACT_ROLES),
    accountName: z.string(),
    addresses: z.array(z.string()),
  }),
  compose: ({ firstName, role, accountName, addresses }, { business, siteUrl }) => ({
    subject: `You can now sign in at ${business.businessName}`,
    heading: `Hello, ${firstName}`,
    blocks: [
      role === 'billing'
        ? `You are a billing contact for ${accountName}. You can see its properties, pickups and statements, and pay online.`
        : `You are a contact for the pickups at ${addresses.join('; ')}. You can see the pickup days, keep the gate code up to date, and ask for an extra pickup.`,
      { button: 'Sign in', url: `${siteUrl}/customer/login` },
      'There is no password. Enter this email address, and we will send you a link to sign in.',
    ],
  }),
});

export const accountMails = [mergedMail, movedMail, invitationMail];
