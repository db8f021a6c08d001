import { expect, test } from 'vitest';

const files = import.meta.glob(['../../web/i18n/*.ts', '!**/texts.ts'], { eager: true });
const catalogues = Object.values(files).flatMap(Object.entries);

/** Every text by its path, with a function's source standing for it. */
function leaves(node, path) {
  if (typeof node !== 'object') return [[path, String(node)]];
  return Object.entries(node).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
}

test.each(catalogues)('%s has every message in both languages', (name, both) => {
  const [english, chinese] = [both.en, both['zh-CN']].map((words) => new Map(leaves(words, name)));
  expect([...chinese.keys()].sort()).toEqual([...english.keys()].sort());
  const untranslated = [...english].filter(
    ([path, text]) => /[a-z]{3} [a-z]{3}/.test(text) && chinese.get(path) === text,
  );
  expect(untranslated).toEqual([]);
});
