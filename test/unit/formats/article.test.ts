import { expect, test } from 'vitest';
import { articleHtml, articleMarkdown, articleText } from '../../../src/formats/article.ts';

const ARTICLE = {
  title: 'Best <b>films</b>',
  entries: [
    { text: 'M*A*S*H', remark: 'in 2 of 2 lists', href: 'https://films.example/a_(b)?x="1"&y=2' },
    { text: '[REC]\n2', remark: 'in 1 of 2 lists', href: 'javascript:alert(1)' },
  ],
  sourcesHeading: 'Sources',
  sources: [
    { text: 'Poll', href: 'https://poll.example/', remark: 'poll.example' },
    { text: '1. Mine', href: '' },
  ],
};

test('in Markdown, names stay text and only web addresses are links', () => {
  expect(articleMarkdown(ARTICLE).split('\n')).toEqual([
    String.raw`## Best \<b\>films\</b\>`,
    '',
    String.raw`1. **[M\*A\*S\*H](https://films.example/a_%28b%29?x=%221%22&y=2)** — in 2 of 2 lists`,
    String.raw`2. **\[REC\] 2** — in 1 of 2 lists`,
    '',
    '### Sources',
    '',
    '- [Poll](https://poll.example/) — poll.example',
    String.raw`- 1\. Mine`,
    '',
  ]);
});

test('in rich text, names stay text and only web addresses are links', () => {
  const html = articleHtml(ARTICLE);
  expect(html).toContain('<h2>Best &#60;b&#62;films&#60;/b&#62;</h2><ol><li><strong><a href=');
  expect(html.match(/href="[^"]*"/g)).toEqual([
    'href="https://films.example/a_(b)?x=%221%22&#38;y=2"',
    'href="https://poll.example/"',
  ]);
});

test('plain text spells out the addresses of the sources', () => {
  expect(articleText({ ...ARTICLE, title: '', entries: ARTICLE.entries.slice(0, 1) })).toBe(
    '1. M*A*S*H — in 2 of 2 lists\n\nSources\nPoll — https://poll.example/\n1. Mine\n',
  );
});
