export const MAP_WIDTH = 940;
export const MAP_HEIGHT = 560;

const WEST = -64.82;
const NORTH = 18.386;
const UNITS_PER_DEGREE_NORTH = 5600;
// A degree of longitude is shorter than one of latitude by the cosine of 18.34°.
const UNITS_PER_DEGREE_EAST = UNITS_PER_DEGREE_NORTH * 0.949;

export interface MapPoint {
  x: number;
  y: number;
}

export function project(latitude: number, longitude: number): MapPoint {
  return {
    x: Math.round((longitude - WEST) * UNITS_PER_DEGREE_EAST),
    y: Math.round((NORTH - latitude) * UNITS_PER_DEGREE_NORTH),
  };
}
