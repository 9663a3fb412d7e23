import {
  MAP_HEIGHT,
  MAP_WIDTH,
  project,
  type MapPoint,
} from '../../web/src/features/site/coverage/map-projection.ts';
import { CORAL, HILL, SAND, SEA, SUN, WHITE } from './palette.ts';
import { ripple, sailboat, turtle } from './seaside.ts';
import { faded, line, picture, place, shape } from './shapes.ts';

// Points are thousandths of a degree, north of 18° and west of 64°. They are a sketch, not a survey.
const COAST = `
  332,793 337,800 339,793 343,786 348,787 357,784 352,779 345,780 347,774 356,776 350,771 352,767
  357,764 352,761 354,754 360,750 355,744 362,745 365,742 368,747 370,754 375,749 375,739 370,730
  366,741 365,731 361,723 364,719 369,723 366,713 361,707 365,703 361,695 356,686 356,681 349,678
  352,672 345,667 348,663 341,656 336,664 331,660 333,666 327,668 332,673 332,681 338,672 343,674
  347,679 347,685 337,689 344,693 350,688 356,691 354,699 349,699 340,702 342,708 349,713 345,717
  337,712 331,706 331,697 325,702 320,694 317,702 312,698 308,702 298,700 298,706 309,705 305,710
  308,713 312,718 304,722 319,721 314,726 321,727 317,732 312,733 316,740 325,746 322,753 314,760
  326,762 321,768 308,763 320,769 319,776 315,779 308,782 319,784 312,790 317,793 324,786 320,797
  327,794 326,801 332,800`;
const UPLAND = `
  333,783 342,774 346,760 351,744 359,735 356,714 354,706 352,718 342,724 331,716 320,709 324,722
  326,736 335,747 329,757 332,769 325,775`;
const PEAKS = ['337,772 343,762 347,746 353,735 347,729 339,729 330,722 331,733 341,745 336,758'];
const CAYS = [
  '362,812 365,807 364,798 361,801 360,806',
  '369,806 370,799 368,799 368,805',
  '354,795 356,793 354,791 352,793',
  '371,760 372,757 369,755 368,759',
  '318,690 318,686 315,686 315,689',
  '326,656 325,651 322,652 323,656',
];
const ROADS = [
  '332,792 333,784 340,775 342,762 346,748 349,737 346,729 351,722 350,713 356,702 358,692 351,684 348,677 343,671 338,669',
  '333,792 338,788 344,782 344,775 350,767 352,754 354,744 358,739 349,737',
  '350,713 346,719 336,714 329,707 320,703 312,705',
  '331,792 326,788 323,782 323,773 327,766',
];

function points(list: string): MapPoint[] {
  return list
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [north = 0, west = 0] = pair.split(',').map(Number);
      return project(18 + north / 1000, -64 - west / 1000);
    });
}

/** A curve through the middle of each side, which rounds every headland and bay. */
function curve(list: string, closed: boolean): string {
  const corners = points(list);
  const route = closed ? [...corners, ...corners.slice(0, 1)] : corners;
  const steps = route.map(({ x, y }, index) => {
    const next = corners[(index + 1) % corners.length] ?? { x, y };
    const middle = `${(x + next.x) / 2} ${(y + next.y) / 2}`;
    if (index === 0) return closed ? `M${middle}` : `M${x} ${y}`;
    return !closed && index === route.length - 1 ? `L${x} ${y}` : `Q${x} ${y} ${middle}`;
  });
  return steps.join('') + (closed ? 'Z' : '');
}

const RIPPLES = [
  [230, 60],
  [620, 50],
  [810, 130],
  [90, 470],
  [420, 490],
  [730, 335],
  [720, 500],
] as const;

/** Drawn for a sea-900 ground. The page lays the service areas over it. */
export function islandMap(): string {
  const land = [COAST, ...CAYS].map((outline) => curve(outline, true)).join('');
  const shore = (stroke: string, width: number): string =>
    `<use href="#land" stroke="${stroke}" stroke-width="${width}" stroke-linejoin="round"/>`;
  return picture(
    MAP_WIDTH,
    MAP_HEIGHT,
    `<defs><path id="land" d="${land}"/></defs>`,
    shore(SEA.night, 64),
    shore(SEA.deep, 36),
    shore(SEA.bay, 17),
    shore(SAND.dry, 6),
    `<use href="#land" fill="${HILL.grass}"/>`,
    shape(curve(UPLAND, true), HILL.bush),
    ...PEAKS.map((outline) => shape(curve(outline, true), HILL.leaf)),
    line(ROADS.map((road) => curve(road, false)).join(''), SAND.dry, 2.5),
    ...RIPPLES.map(([x, y]) => place({ x, y, scale: 0.8 }, ripple(SEA.deep))),
    place({ x: 810, y: 450, scale: 0.55 }, sailboat(CORAL.roof)),
    place({ x: 290, y: 500, scale: 0.45, turn: -20 }, turtle()),
    faded(
      0.9,
      place(
        { x: 880, y: 62 },
        shape('M0-24 6-6 24 0 6 6 0 24-6 6-24 0-6-6Z', SEA.reef),
        shape('M0-24 6-6 0 0-6-6Z', SUN.disc),
        line('M-4-32v-11l8 11v-11', WHITE, 2),
      ),
    ),
  );
}
