import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../../web/table/index.js';
import { hasSharedData, sharedPath } from '../../shared-data.js';
import { lineOf, pointsOf } from './helpers.js';

describe.skipIf(!hasSharedData).each(['tables', 'misread'])('the files in %s', (folder) => {
  const expected = hasSharedData ? JSON.parse(readFileSync(sharedPath(`${folder}/expected.json`), 'utf8')) : {};
  test.each(Object.entries(expected).filter(([, { n }]) => n))(
    '%s',
    async (name, { encoding, n, slope, intercept }) => {
      const points = pointsOf(await readTable(readFileSync(sharedPath(`${folder}/${name}`)), { encoding }));
      const line = lineOf(points);
      expect(points).toHaveLength(n);
      expect(line.slope / slope).toBeCloseTo(1, 10);
      if (intercept !== undefined) expect(line.intercept / intercept).toBeCloseTo(1, 10);
    },
  );
});
