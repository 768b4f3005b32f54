import { expect, test } from 'vitest';
import { each, listsIn } from './page.ts';

const TENTS = ['Ridge Two', 'Moor Solo', 'Fell Base', 'Dale Lite'];
const cuesOf = (html) => listsIn(html)[0].hints?.map(({ cue }) => cue);

test('a card’s heading and its struck price are noted by column', () => {
  const card = (name) =>
    `<li><h3>${name}</h3><p class="now">$${100 + name.charCodeAt(0)}</p><p class="old"><s>$${200 + name.charCodeAt(0)}</s></p></li>`;
  expect(cuesOf(`<ul>${each(TENTS, card)}</ul>`)).toEqual(['heading', undefined, 'struck']);
});

test('a table’s column of links is noted', () => {
  const row = (name) => `<tr><td>Maker of ${name}</td><td><a href="/${name[0]}">${name}</a></td></tr>`;
  expect(cuesOf(`<table>${each(TENTS, row)}</table>`)).toEqual([undefined, 'link']);
});

test('plain lines have no hints', () => {
  expect(cuesOf(`<ul>${each(TENTS, (name) => `<li>${name}</li>`)}</ul>`)).toBeUndefined();
});

test('an ingredient’s note that no punctuation sets off gets a column of its own', () => {
  const row = (name) =>
    `<li><span>2</span> <span>cups</span> <span>${name}</span> <span class="note">any kind</span></li>`;
  const [list] = listsIn(`<ul>${each(['rice', 'milk', 'beans'], row)}</ul>`);
  expect(list.lines[0].elements).toEqual(['2 cups rice', 'any kind']);
});
