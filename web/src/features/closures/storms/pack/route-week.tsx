import type { StormPack } from '@contract/closures/storm-pack.ts';
import { formatDate } from '@domain/format-date.ts';
import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeLine } from '@/lib/place-line.ts';
import { plural } from '@/lib/plural.ts';
import { PackSheet } from './pack-sheet.tsx';

type Route = StormPack['routes'][number];

function Details({ stop }: { stop: Route['stops'][number] }): ReactNode {
  const lines = {
    Booked: stop.booked.join('\n'),
    'Gate code': stop.gateCode,
    Bins: stop.binLocation,
    Directions: stop.directions,
    Instructions: stop.instructions,
  };
  return Object.entries(lines).map(
    ([label, text]) =>
      text && (
        <p key={label} className="whitespace-pre-line">
          <strong>{label}:</strong> {text}
        </p>
      ),
  );
}

export function RouteWeek({ route, days }: { route: Route; days: string[] }): ReactNode {
  const { name, driverName, stops } = route;
  const dayNames = days.map((day) => formatDate(day, 'shortDay').replace(/, \w+/, ''));
  return (
    <PackSheet
      title={name}
      note={`${driverName ?? 'No driver'} · ${plural(stops.length, 'property', 'properties')} in driving order. A box is a pickup that is due. Tick any day on which you collect.`}
      headings={['No.', 'Property', 'Getting there', ...dayNames]}
    >
      {stops.map((stop, index) => (
        <tr key={stop.subscriptionId}>
          <td className="w-8 font-bold tabular-nums">{index + 1}</td>
          <td className="w-3/10 wrap-anywhere">
            <p className="font-bold">{stop.address}</p>
            <p>{placeLine(stop)}</p>
            <p>{stop.name}</p>
            <p>{stop.phone}</p>
          </td>
          <td className="wrap-anywhere">
            <Details stop={stop} />
          </td>
          {days.map((day) => (
            <td key={day} className="w-9">
              {stop.dates.includes(day) && (
                <Square role="img" aria-label="Due" className="mx-auto size-5" />
              )}
            </td>
          ))}
        </tr>
      ))}
    </PackSheet>
  );
}
