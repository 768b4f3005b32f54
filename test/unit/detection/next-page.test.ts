import { expect, test } from 'vitest';
import { unreadableFrames } from '../../../src/detection/frames.ts';
import { findNextControl } from '../../../src/detection/next-page.ts';
import { PROSE, parse, URL_OF_PAGE } from './page.ts';

function controlAfter(html, rowExtra = '') {
  const page = parse(`<ul id=list>${`<li>Larch ${rowExtra}</li>`.repeat(3)}</ul>${html}`);
  return findNextControl(page, page.querySelector('#list'));
}

test.each([
  '<a href=/1>« Previous</a> <a id=yes href=/3>Next »</a>',
  '<a id=yes href=/3>Próxima página</a>',
  '<a id=yes href=/3>Weiter</a>',
  '<a id=yes href=/3>次へ</a>',
  '<a id=yes href=/3>Далее</a>',
  '<a id=yes href=/3 rel=next>Onward</a>',
  '<button id=yes>Load more results</button>',
  '<button id=yes>Carregar mais</button>',
  '<button id=yes aria-label="Next page"><svg></svg></button>',
  '<input id=yes type=submit value=Next>',
  '<a id=yes href=/3>›</a> <a href=/9>»</a>',
  '<a href=/1>1</a> <b>2</b> <a id=yes href=/3>3</a> <a href=/4>4</a>',
  '<a href=/1>1</a> <a href=/2 aria-current=page>2</a> <a id=yes href=/3>3</a>',
  '<div class=carousel><button>Next</button></div><a id=yes href=/3>Older posts</a>',
])('the control is found in %s', (html) => {
  expect(controlAfter(html)?.id).toBe('yes');
});

test.each([
  '<a href=/1>1</a> <b>2</b> <button disabled>Next</button>',
  '<li class=disabled><a href=#>Next</a></li>',
  '<a href=/1>1</a> <a href=/2>2</a> <b>3</b>',
  '<a href=/3 hidden>Next</a>',
  '<a href=/3>Next year in the garden</a>',
  '<a href=/3 rel=next>Next post: a year in the garden</a>',
  `<p>${PROSE.repeat(50)}</p><a href=/3>Next</a>`,
])('nothing is found in %.80s', (html) => {
  expect(controlAfter(html)).toBeUndefined();
});

test('a button in every row is not the pager', () => {
  expect(controlAfter('', '<button>Show more</button>')).toBeUndefined();
});

test('a large frame that cannot be read is named, and an advert or a hidden one is not', () => {
  const page = parse(`<iframe src=/table title=Results width=800 height=600></iframe>
    <iframe src=/ad width=300 height=250></iframe><iframe src=/x hidden></iframe><iframe src="javascript:0"></iframe>`);
  expect(unreadableFrames(page, { url: URL_OF_PAGE })).toEqual([
    { url: 'https://example.test/table', title: 'Results' },
  ]);
});
