import {
  mergeAccounts,
  moveProperty,
} from '../../../supabase/functions/_shared/contract/accounts/ownership.ts';
import { insist } from '../mischief.ts';
import { dateOf, nextFirst } from '../model/calendar.ts';
import type { Property } from '../model/property.ts';
import { addMember, note, type Happening, type Member, type World } from '../world.ts';
import { isUndisturbed } from './service.ts';
import { isCustomer } from './signups.ts';

const isFree = (member: Member, { business }: World) =>
  isCustomer(member) && !member.mishap && !member.dispute && !business.isMoving(member.model);

const partnersOf = (member: Member, world: World) =>
  isFree(member, world)
    ? world.members.filter(
        (other) => other !== member && other.lastActedAt < world.now && isFree(other, world),
      )
    : [];

export const merge: Happening = {
  name: 'merge',
  perYear: 0.06,
  applies: (member, world) => partnersOf(member, world).length > 0,
  async make({ world, member, dice }) {
    const other = dice.pick(partnersOf(member, world));
    const parts = { params: { id: member.id }, body: { accountIds: [other.id] } };
    await insist(world, dice, () => world.admin.call(mergeAccounts, parts));
    member.model.takeOver(other.model);
    member.diary.push(...other.diary.map((line) => `${line} (as ${other.number})`));
    member.paidByCardBefore += other.paidByCardBefore;
    world.members = world.members.filter((each) => each !== other);
    return other.number;
  },
};

export const transfers: Happening<Property>[] = [
  {
    name: 'transfer to another account',
    perYear: 0.08,
    applies: (property, world, member) =>
      isUndisturbed(property, world) && partnersOf(member, world).length > 0,
    async make({ world, member, dice }, property) {
      const buyer = dice.pick(partnersOf(member, world));
      const day = dice.pick([world.today, nextFirst(world.today)]);
      const body = { from: dateOf(day), accountId: buyer.id };
      await world.admin.call(moveProperty, { params: { id: property.id }, body });
      world.business.move(property, member.model, buyer.model, day);
      buyer.lastActedAt = world.now;
      note(world, buyer, 'property bought', `#${property.number} from ${body.from}`);
      return `${buyer.number} from ${body.from}`;
    },
  },
  {
    name: 'transfer to a new owner',
    perYear: 0.06,
    applies: (property, world, member) => isUndisturbed(property, world) && isFree(member, world),
    async make({ world, member, dice }, property) {
      const day = world.today + dice.pick([0, dice.between(1, 45)]);
      const email = `buyer-${world.opened}@example.com`;
      const body = { from: dateOf(day), owner: { firstName: 'Sample', lastName: 'Buyer', email } };
      await world.admin.call(moveProperty, { params: { id: property.id }, body });
      const [{ account_id }] = await world.stack.sql(
        'select account_id from private.billing_contacts where email = $1',
        [email],
      );
      const buyer = addMember(world, account_id, email);
      world.business.move(property, member.model, buyer.model, day);
      note(world, buyer, 'property bought', `#${property.number} from ${body.from}`);
      return `${buyer.number} from ${body.from}`;
    },
  },
];
