import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { root } from '../shell.js';

/** The declaration files that these modules of web/ need, by their paths inside it, without what is marked internal. */
export function declarations(modules) {
  const web = join(root, 'web');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  const waiting = new Set(modules.map((name) => join(web, name)));
  const sources = [...waiting].map((name) => `${name}.ts`);
  const program = ts.createProgram(sources, { ...options, ...emitting });
  const files = new Map();
  for (const name of waiting) {
    const source = program.getSourceFile(`${name}.ts`);
    let text;
    program.emit(source, (_path, emitted) => {
      text = emitted;
    });
    files.set(`${relative(web, name)}.d.ts`, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const next = join(dirname(name), fileName.replace(/\.js$/, ''));
      if (!program.getSourceFile(`${next}.ts`)) throw new Error(`The public types of ${name}.ts need ${fileName}.`);
      waiting.add(next);
    }
  }
  return files;
}
