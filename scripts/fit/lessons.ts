// Pages of our own for what a corpus of long main lists hardly shows: a short list beside longer side matter.
import type { LabelledPage } from '../bench/pages/corpus.ts';

const TEXT =
  'It has stood up to three winters so far, and the people who lent it to us have already asked for it back.';
const NAMES = ['Copper kettle', 'Enamel basin', 'Willow basket', 'Granite mortar', 'Linen apron'];
const THINGS = ['3 leeks', '400 g potatoes', '1 litre stock', '50 ml cream'];
const STEPS = [
  'Slice the leeks and soften them slowly.',
  'Add the potatoes with the stock and simmer.',
  'Blend until smooth, then stir the cream in.',
];

const each = (texts: string[], write: (text: string) => string): string => texts.map(write).join('');
const times = (count: number, write: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => write(n)).join('');
const items = (tag: string, texts: string[]): string => `<${tag}>${each(texts, (text) => `<li>${text}</li>`)}</${tag}>`;
const posts = (name: string): string =>
  times(
    30,
    (n) =>
      `<div class=${name}><a href=/reader/${n}>Reader ${n}</a><time>${n + 1} June</time><p>Note ${n}. ${TEXT}</p></div>`,
  );
const links = (count: number): string =>
  `<ul>${times(count, (n) => `<li><a href=/post/${n}>What we learnt from the old scullery, week ${n}</a></li>`)}</ul>`;
const cards = times(
  10,
  (n) =>
    `<div class=tile><img src=/${n}.jpg><h3><a href=/${n}>A day in the pantry ${n}</a></h3><p>${n}. ${TEXT}</p></div>`,
);

const OWN: Record<string, [html: string, ...lists: string[][]]> = {
  names: [items('ul', NAMES), NAMES],
  table: [`<table><tr><th>Thing<th>Age${each(NAMES, (name) => `<tr><td>${name}<td>${name.length}`)}</table>`, NAMES],
  grid: [
    times(
      3,
      (n) =>
        `<div class=row>${each(NAMES.slice(2 * n, 2 * n + 2), (name) => `<div class=cell><img src=/a.jpg><b>${name}</b><p>€${name.length}</p></div>`)}</div>`,
    ),
    NAMES,
  ],
  task: [
    `<h2>Why we like it</h2><ul>${times(9, (n) => `<li>Point ${n}. ${TEXT}</li>`)}</ul><h2>Gather</h2>${items('ul', THINGS)}<h2>Then</h2>${items('ol', STEPS)}`,
    THINGS,
    STEPS,
  ],
};

const BESIDE: Record<string, string> = {
  comments: `<div id=comments><h2>Comments</h2>${posts('comment')}</div>`,
  replies: `<h2>30 replies</h2><div>${posts('entry')}</div>`,
  related: `<h2>Related posts</h2>${links(14)}`,
  archive: `<aside><h2>From our notebook</h2>${links(20)}</aside>`,
  recommended: `<h2>Recommended</h2><div>${cards}</div>`,
  carousel: `<div class=carousel><h2>In the shop</h2><div>${cards}</div></div>`,
};

export const LESSONS: LabelledPage[] = Object.entries(OWN).flatMap(([own, [html, ...lists]]) =>
  Object.entries(BESIDE).map(([beside, other]) => ({
    id: `lesson-${own}-${beside}`,
    url: '',
    kind: 'lesson',
    lists: lists.map((rows) => ({ rows })),
    html: Buffer.from(`<!doctype html><main><article><h1>Our kitchen</h1>${html}</article>${other}</main>`),
  })),
);
