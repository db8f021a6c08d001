import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';

const read = (name) => readFileSync(join(root, name), 'utf8');
const { name, version } = JSON.parse(read('package.json'));
const notices = read('THIRD_PARTY_NOTICES.md');

/** For a module, which comes in the package beside the licences. */
export const shortNotice = `/*! ${name} ${version} | MIT | see LICENSE and THIRD_PARTY_NOTICES.md in its package */`;

/** For a file that is copied on its own. This project's licence is the MIT text among the others. */
export const fullNotice = `/*! ${name} ${version} | MIT | ${/^Copyright.*/m.exec(read('LICENSE'))[0]}\n\n${notices}*/`;

/** An esbuild plugin that fails the build if it took code from a package that the notices do not name. */
export const creditCheck = {
  name: 'credit',
  setup(bundler) {
    bundler.initialOptions.metafile = true;
    bundler.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs));
      for (const [path, { bytesInOutput }] of inputs) {
        const source = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
        if (source && bytesInOutput > 0 && !notices.includes(`\`${source}\``)) {
          throw new Error(`${source} is bundled, but THIRD_PARTY_NOTICES.md does not name it.`);
        }
      }
    });
  },
};
