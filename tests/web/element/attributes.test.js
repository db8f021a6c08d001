import { expect, test } from 'vitest';
import { Attributes } from '../../../web/element/attributes.js';
import { LINE } from '../../../web/models/model.js';
import { columnOf, datasetOf } from '../../../web/state/dataset.js';
import { Store } from '../../../web/state/store.js';

const POWER = { ...LINE, kind: 'power' };

/** The state after a host has made these changes in one go, to a table for which the reader chose a model. */
async function stateAfter(changes) {
  const values = { data: '1,2; 2,5', 'x-label': 't (s)', 'y-label': 's (m)' };
  const store = new Store();
  const attributes = new Attributes({ getAttribute: (name) => values[name] ?? null }, store);
  attributes.follow();
  await Promise.resolve();
  store.edit({ model: POWER });
  for (const [name, value] of changes) {
    values[name] = value;
    if (name === 'points') store.set(attributes.tableChange(value));
    else attributes.follow();
  }
  return store.state;
}

const LABEL = ['y-label', 'U (V)'];

test.each([
  ['data', '3,4; 5,6'],
  ['points', datasetOf(columnOf([3, 5]), columnOf([4, 6]))],
])("a host's new %s with a new label are another experiment, in either order", async (...table) => {
  for (const changes of [
    [LABEL, table],
    [table, LABEL],
  ]) {
    const { model, handover, data } = await stateAfter(changes);
    expect([model, handover, data.columns[1].name, data.columns[1].cells]).toEqual([LINE, null, 'U', ['4', '6']]);
  }
  for (const change of [LABEL, table]) expect((await stateAfter([change])).model).toEqual(POWER);
});
