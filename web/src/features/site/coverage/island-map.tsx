import type { ReactNode } from 'react';
import type { Area } from '@contract/settings/areas.ts';
import coast from '@/assets/island-map.svg';
import { MAP_HEIGHT, MAP_WIDTH, project } from './map-projection.ts';

function Pin({ area, number }: { area: Area; number: number }): ReactNode {
  if (area.latitude === null || area.longitude === null) return null;
  const { x, y } = project(area.latitude, area.longitude);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className="max-sm:scale-170">
        <path
          d="M0 0C-7-11-17-17-17-29a17 17 0 0 1 34 0C17-17 7-11 0 0Z"
          strokeWidth={2.5}
          className="fill-coral-600 stroke-white"
        />
        <text y={-23} className="fill-white text-[17px] font-bold">
          {number}
        </text>
      </g>
      <text
        y={22}
        strokeWidth={6}
        strokeLinejoin="round"
        className="fill-sea-900 stroke-sand-50 font-display text-[19px] [paint-order:stroke] max-sm:hidden"
      >
        {area.name}
      </text>
    </g>
  );
}

export function IslandMap({ areas }: { areas: Area[] }): ReactNode {
  return (
    <div
      role="img"
      aria-label="Map of St. John, with a numbered pin for each area in the list"
      className="relative max-sm:-mx-3"
    >
      <img
        src={coast}
        alt=""
        width={MAP_WIDTH}
        height={MAP_HEIGHT}
        loading="lazy"
        className="w-full"
      />
      <svg
        viewBox={`0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`}
        textAnchor="middle"
        className="absolute inset-0"
      >
        {areas.map((area, index) => (
          <Pin key={area.id} area={area} number={index + 1} />
        ))}
      </svg>
    </div>
  );
}
