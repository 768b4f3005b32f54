import { writeFileSync } from 'node:fs';

/** Writes a module that exports `WEIGHTS`, of the type `Weights` that `typeModule` exports. */
export function writeWeights(path: string, script: string, typeModule: string, weights: Record<string, number>): void {
  const lines = Object.entries(weights).map(([name, weight]) => `  ${name}: ${weight},\n`);
  const heading = `// Written by \`npm run ${script}\`. Do not edit.\nimport type { Weights } from '${typeModule}';\n`;
  writeFileSync(path, `${heading}\nexport const WEIGHTS: Weights = {\n${lines.join('')}};\n`);
  console.log(`Wrote ${path}.`);
}
