// Which of a sheet's tables is the one to read.

import { count, isValue } from './cell.js';
import { splitHeader } from './header.js';
import { isLabelled } from './heading.js';
import type { Region } from './regions.js';
import { isCounterName } from './suggest.js';

/** How many points are in view, counted up to three. The third may lack a value. */
export function pointsIn({ grid, shape }: Region): number {
  const shown = shape.valueColumns.filter((column) => !grid.hidesColumn(column));
  if (shown.length < 2) return 0;
  let [points, gaps] = [0, 0];
  for (let row = shape.top; row <= shape.bottom && points < 3; row++) {
    if (grid.hiddenLines.has(grid.lines[row])) continue;
    const values = count(shown, (column) => isValue(grid.cell(row, column)));
    if (values > 1) points++;
    else gaps += values;
  }
  return points === 2 && gaps ? 3 : points;
}

const isNamed = ({ labels, shape }: Region) =>
  shape.valueColumns.some((at) => labels[at - shape.left] && isLabelled(labels[at - shape.left]));

/** Rows such as "L/m, 0.5, 0.01" list quantities, each of its own kind. */
function listsQuantities({ grid, shape: { sample, left, keys } }: Region): boolean {
  const hasUnit = (row: number) => grid.slice(row, left, keys[0] - 1).some((cell) => splitHeader(String(cell)).unit);
  return count(sample, hasUnit) > sample.length / 2;
}

/** Numbered readings of one quantity hold no relation to fit. */
const repeatsReadings = ({ labels, shape }: Region) =>
  shape.valueColumns.length === 2 && isCounterName(labels[shape.keys[0] - shape.left]?.name);

function rankOf(region: Region): number {
  const promise = listsQuantities(region) ? -1 : Number(isNamed(region) && !repeatsReadings(region));
  return 2 * pointsIn(region) + promise;
}

/** The first table with named variables, or else the first. Under three points, it is more likely a list of constants. */
export function mainRegion(regions: Region[]): Region | undefined {
  if (regions.length < 2) return regions[0];
  const ranks = regions.map(rankOf);
  return regions[ranks.indexOf(Math.max(...ranks))];
}
