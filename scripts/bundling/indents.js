import { readFile } from 'node:fs/promises';
import { eachNode } from './syntax.js';

/** An esbuild plugin that puts one space for each line break and its indent in an `html` template, as HTML shows it. */
export const withoutIndents = {
  name: 'without-indents',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      const pieces = [];
      eachNode(path, contents, ({ tag, quasi }) => tag?.name === 'html' && pieces.push(...quasi.quasis));
      for (const { start, end } of pieces.sort((a, b) => b.start - a.start))
        contents = contents.slice(0, start) + contents.slice(start, end).replace(/\n\s*/g, ' ') + contents.slice(end);
      return { contents, loader: 'ts' };
    });
  },
};
