import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { inject, onTestFinished } from 'vitest';
import { env } from './command.js';

export const packed = inject('packed');
export const installed = (...path) => join(packed.app, 'node_modules/least-squares-lab', ...path);

/** The files under a folder, as the browser harness serves them. */
export function filesOf(folder, prefix = '') {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  return Object.fromEntries(names.map((name) => [`${prefix}/${name}`, readFileSync(join(folder, name))]));
}

/** Runs a server for one test, and gives the address that it prints. */
export function startServer(cwd, [program, ...args], variables = {}) {
  const server = spawn(program, args, { cwd, env: { ...env, ...variables }, detached: true });
  onTestFinished(() => {
    if (server.exitCode === null) process.kill(-server.pid);
  });
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      log += chunk;
      const address = /http:\/\/localhost:\d+\//.exec(stripVTControlCharacters(log));
      if (address) resolve(address[0]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('exit', () => reject(new Error(log)));
  });
}
