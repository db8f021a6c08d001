import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/shell.js';
import { command, installIn } from './command.js';

/** Makes a repository of the working tree outside the checkout, packs it, and installs the tarball in an empty app. */
export default async function pack({ provide }) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'least-squares-lab-')));
  const [repository, app] = [join(folder, 'repository'), join(folder, 'app')];
  await mkdir(repository);
  const { stdout } = await command(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0')) {
    if (file && existsSync(join(root, file))) await cp(join(root, file), join(repository, file));
  }
  const git = (...args) =>
    command(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '.');
  await git('-c', 'commit.gpgsign=false', 'commit', '--no-verify', '-m', 'Working tree');

  await symlink(join(root, 'node_modules'), join(repository, 'node_modules'));
  await command(repository, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(
    folder,
    (await readdir(folder)).find((name) => name.endsWith('.tgz')),
  );
  const installation = await installIn(app, tarball);
  provide('dist', join(app, 'node_modules/least-squares-lab/dist'));
  provide('packed', { folder, repository, tarball, app, installLog: installation.stdout + installation.stderr });
  return () => rm(folder, { recursive: true });
}
