import { note, type Happening, type Member, type Scene, type World } from '../world.ts';
import { cardHappenings } from './cards.ts';
import { merge, transfers } from './ownership.ts';
import { corrections, paying } from './payments.ts';
import { serviceChanges } from './service.ts';
import { moreProperties } from './signups.ts';

const SITTINGS_A_YEAR = 110;

const ofAccounts = [...corrections, ...cardHappenings, ...moreProperties, merge];
const ofProperties = [...serviceChanges, ...transfers];

export const HAPPENINGS = [...ofAccounts, ...ofProperties, ...paying].map(({ name }) => name);

function chanceOf({ name, perYear }: { name: string; perYear: number }, world: World) {
  if (world.awaited.has(name)) return 0.5;
  // The pace is for what is rare. What follows from it keeps its own.
  return (perYear * (perYear < 2 ? world.pace : 1)) / SITTINGS_A_YEAR;
}

async function perhaps<Subject>(
  scene: Scene,
  happenings: Happening<Subject>[],
  subject: Subject,
  label = '',
) {
  const { world, member, dice } = scene;
  if (member.lastActedAt === world.now) return;
  const chosen = happenings.find(
    (each) => dice.chance(chanceOf(each, world)) && each.applies(subject, world, member),
  );
  if (!chosen) return;
  member.lastActedAt = world.now;
  world.awaited.delete(chosen.name);
  try {
    note(world, member, chosen.name, `${label}${(await chosen.make(scene, subject)) ?? ''}`);
  } catch (error) {
    member.mishap = `${chosen.name} at ${new Date(world.now).toISOString()}: ${String(error)}`;
  }
  world.business.bill(world.now, [member.model]);
}

/** One member's failure is reported with its story, and does not end the run. */
export async function perhapsAct(world: World, member: Member) {
  if (member.mishap || !world.members.includes(member)) return;
  const scene = { world, member, dice: world.diceFor(member.number) };
  await perhaps(scene, ofAccounts, member);
  for (const property of member.model.properties) {
    if (property.isDeleted || property.movesOn < Infinity) continue;
    await perhaps(scene, ofProperties, property, `#${property.number} `);
  }
  await perhaps(scene, paying, member);
}
