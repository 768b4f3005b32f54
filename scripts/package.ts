// Zips the two builds and their source. The same files always give the same bytes.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import project from '../package.json' with { type: 'json' };

// A zip stores local time, so a local date gives the same bytes in every time zone.
const FIXED_TIME = new Date(2020, 0, 1, 12);
const NOT_SOURCE = ['.git', '.cache', 'node_modules', 'dist', 'out'];

function filesUnder(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(folder, path)).isFile());
}

/** What git tracks, so that no stray file is published; in an unpacked source archive, all that came in it. */
function sourceFiles(): string[] {
  if (existsSync('.git'))
    return execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0').filter(existsSync);
  return readdirSync('.')
    .filter((name) => !NOT_SOURCE.includes(name))
    .flatMap((name) => (statSync(name).isFile() ? [name] : filesUnder(name).map((path) => join(name, path))));
}

function writeZip(name: string, folder: string, paths: string[]): void {
  const names = paths.map((path) => path.replaceAll(sep, '/')).sort();
  const file = `dist/listkin-${project.version}-${name}.zip`;
  const entries = Object.fromEntries(names.map((path) => [path, readFileSync(join(folder, path))]));
  writeFileSync(file, zipSync(entries, { level: 9, mtime: FIXED_TIME }));
  console.log(file);
}

for (const browser of ['chrome', 'firefox']) writeZip(browser, `dist/${browser}`, filesUnder(`dist/${browser}`));
writeZip('source', '.', sourceFiles());
