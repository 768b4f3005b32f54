// Installs the dependencies if they are missing or out of date. Plain JavaScript: nothing else can run before it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const INSTALLED = 'node_modules/.package-lock.json';

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

function isUpToDate() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

if (!isUpToDate()) {
  console.error('Installing dependencies, which takes a minute or two…');
  // No dependency needs an install script, and our own would only build what the caller builds next.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    stdio: 'inherit',
    shell: true,
  });
  process.exitCode = status ?? 1;
}
