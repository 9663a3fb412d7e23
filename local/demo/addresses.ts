import {
  getServiceAddress,
  updateServiceAddress,
  type AddressEdit,
} from '../../supabase/functions/_shared/contract/subscriptions/service-address.ts';
import type { Demo } from './demo.ts';

/** By the address of a sample household. The pins are only roughly in the right estate. */
const DETAILS: Record<string, Omit<AddressEdit, 'version'>> = {
  '28-17 Calabash Boom': {
    estate: 'Calabash Boom',
    villaName: 'Sample Villa Sea Grape',
    directions: 'Second concrete drive on the right past the clinic, then keep left.',
    binLocation: 'Behind the blue cistern',
    gateCode: '1917#',
    pin: '18.3312, -64.7098',
  },
  '9 Peter Bay': {
    estate: 'Peter Bay',
    villaName: 'Sample Villa Frangipani',
    binLocation: 'In the stone shed at the gate',
    gateCode: '2580',
    pin: '18.3525, -64.7615',
  },
  '14-A Enighed': { estate: 'Enighed', binLocation: 'At the foot of the steps' },
  '212 Chocolate Hole': {
    estate: 'Chocolate Hole',
    binLocation: 'Left of the carport',
    gateCode: '0340',
    pin: '18.3195, -64.7835',
  },
  '5-31 Pastory': {
    estate: 'Pastory',
    binLocation: 'Under the mango tree',
    gateCode: '7731',
    pin: '18.3338, -64.7838',
  },
  '3-22 Gifft Hill': {
    estate: 'Gifft Hill',
    directions: 'Turn around at the school: there is no room further up.',
  },
  '11-3 Bordeaux': {
    estate: 'Bordeaux',
    directions: 'Four-wheel drive after rain.',
    binLocation: 'By the road, in the donkey-proof box',
  },
};

export async function sampleAddresses(demo: Demo): Promise<void> {
  for (const [address, details] of Object.entries(DETAILS)) {
    const params = { id: await sampleSubscriptionId(demo, address) };
    const { version } = await demo.call(getServiceAddress, { params });
    await demo.call(updateServiceAddress, { params, body: { ...details, version } });
  }
}

export async function sampleSubscriptionId(demo: Demo, address: string): Promise<unknown> {
  const [row] = await demo.sql('select id from public.subscriptions where address = $1', [address]);
  return row?.id;
}
