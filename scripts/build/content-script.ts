import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/**
 * The bundler wraps each module in `(() => {…})`, which tells an engine to compile it at once. Most
 * pages never use the content script, and crxjs builds it without our options, so the hint is undone here.
 */
export function compiledOnFirstUse(): Plugin {
  let file = '';
  return {
    name: 'listkin:compiled-on-first-use',
    configResolved({ root, build }) {
      file = resolve(root, build.outDir, 'src/content/index.js');
    },
    writeBundle() {
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll('((()=>{', '((0,()=>{'));
    },
  };
}
