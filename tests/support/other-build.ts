import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './scratch';

const ROOT = path.join(import.meta.dirname, '../..');

/**
 * Installs the built academy once more, as a later release would lie there: every script has another name, and
 * `change` has had its text. Building it anew would take a minute. `release` is a word of letters and digits.
 */
export function deriveBuild(release: string, change = (text: string) => text) {
  const root = scratchFolder();
  for (const name of ['package.json', 'dist/server'])
    cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  for (const name of ['node_modules', 'assets']) symlinkSync(path.join(ROOT, name), path.join(root, name));

  const [built, web] = [ROOT, root].map((folder) => path.join(folder, 'dist/web'));
  const [, builtRelease] = /data-release="(\w+)"/.exec(readFileSync(`${built}/index.html`, 'utf8'));
  const renamed = (text: string) =>
    text.replaceAll(builtRelease, release).replace(/(-[\w-]{8})\.js\b/g, `$1-${release}.js`);
  mkdirSync(`${web}/assets`, { recursive: true });
  const assets = readdirSync(`${built}/assets`).filter((name) => !/\.(br|gz)$/.test(name));
  for (const name of ['index.html', 'preloads.json', 'service-worker.js', ...assets.map((name) => `assets/${name}`)]) {
    const content = readFileSync(`${built}/${name}`);
    const isText = /\.(js|json|html)$/.test(name);
    writeFileSync(`${web}/${renamed(name)}`, isText ? change(renamed(content.toString())) : content);
  }
  return { web, command: path.join(root, 'dist/server/wildheart.js') };
}
