// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { mainContent } from '../../../src/terms/main-content.ts';

const parse = (html) => new DOMParser().parseFromString(html, 'text/html');
const read = (html) => mainContent(parse(html));
const PROSE = 'Tides follow the moon, twice a day. '.repeat(20).trim();

test('blocks become lines, and headings and bold text are listed once each', () => {
  expect(
    read(`<h1>Ti<i>des</i></h1><h2><b>Causes</b></h2><p>The <strong>Moon</strong>
      pulls.<br>Water moves.</p><table><tr><th>Port<td>Brest</table><span style="font-weight: 700">Note</span>`),
  ).toEqual({
    text: 'Tides\nCauses\nThe Moon pulls.\nWater moves.\nPort\nBrest\nNote',
    emphasised: ['Tides', 'Causes', 'Moon', 'Port', 'Note'],
  });
});

test.each([
  '<nav><h2>Noise</h2></nav>',
  '<header><b>Noise</b></header>',
  '<footer>Noise</footer>',
  '<aside>Noise</aside>',
  '<div role="dialog">Noise</div>',
  '<div id="cookieNotice">Noise</div>',
  '<div class="ad-slot"><h3>Noise</h3></div>',
  '<div hidden>Noise</div><p style="display: none">Noise</p>',
  '<script>Noise</script><style>Noise</style><button>Noise</button>',
  `<ul>${'<li><a href="/">Noise</a>'.repeat(5)}</ul>`,
  `<section id="comments">${'<p>Noise, at much greater length than the article.</p>'.repeat(50)}</section>`,
])('furniture is left out: %#', (furniture) => {
  expect(read(`${furniture}<p>${PROSE}</p>`)).toEqual({ text: PROSE, emphasised: [] });
});

test('only the main element is read, unless it is an empty shell', () => {
  expect(read(`<p>Sale now on</p><main>${PROSE}</main>`).text).toBe(PROSE);
  expect(read(`<main></main><p>${PROSE}</p>`).text).toBe(PROSE);
});

test.each(['sidebar-layout', 'post tag-cookies', 'has-comments', 'shadow download'])(
  'content is kept inside class "%s"',
  (name) => {
    expect(read(`<div class="${name}">${PROSE}</div><footer>Noise</footer>`).text).toBe(PROSE);
  },
);

test('the header of an article keeps its title', () => {
  expect(read(`<article><header><h1>Tides</h1></header>${PROSE}</article>`).emphasised).toEqual(['Tides']);
});

test('in a thread, the comments are the content', () => {
  expect(read(`<h1>Why tides?</h1><div class="comment">${PROSE}</div>`).text).toBe(`Why tides?\n${PROSE}`);
});

test('a page that is a list of links keeps them', () => {
  expect(read(`<ul>${'<li><a href="/">Brest</a>'.repeat(5)}</ul>`).text.split('\n')).toHaveLength(5);
});

test('a page without text or body gives nothing, and a page is left as it was', () => {
  const page = parse('<nav>Menu</nav><p>Text</p>');
  mainContent(page);
  expect(page.body.innerHTML).toBe('<nav>Menu</nav><p>Text</p>');
  expect(read('')).toEqual({ text: '', emphasised: [] });
  expect(mainContent(new Document())).toEqual({ text: '', emphasised: [] });
});

test('a tree deeper than the call stack is read', () => {
  // Built from the inside out and never attached, since jsdom itself recurses on attaching.
  let body = document.createTextNode('Deep');
  for (let depth = 0; depth < 20_000; depth += 1) {
    const parent = document.createElement('div');
    parent.append(body);
    body = parent;
  }
  expect(mainContent({ body }).text).toBe('Deep');
});
