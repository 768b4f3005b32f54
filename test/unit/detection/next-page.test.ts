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
  '<a href=/lemon-tart rel=next>Next: Lemon tart</a>',
  '<a href=/3>Next year in the garden</a>',
  '<a href=/3 rel=next>Next post: a year in the garden</a>',
  `<p>${PROSE.repeat(50)}</p><a href=/3>Next</a>`,
])('nothing is found in %.80s', (html) => {
  expect(controlAfter(html)).toBeUndefined();
});

const EMAIL = '<input type=email value=ann@example.test>';

test.each([
  `<form>${EMAIL}<button>Next</button></form>`,
  `<form>${EMAIL}<input type=submit value=Next></form>`,
  `<form>${EMAIL}<input type=image alt=Next></form>`,
  `<form>${EMAIL}<a href=/step/2>Next</a></form>`,
  `<form><input name=city><div class=pager><button type=button>Next</button></div></form>`,
  `<button form=join>Next</button><form id=join>${EMAIL}</form>`,
  '<form method=post action=/checkout><input type=hidden name=basket value=7><button>Next</button></form>',
  '<form method=post><select name=plan><option>Gold</select><button>Next</button></form>',
  `<div><p>${EMAIL}</p><p><a href=# class=step>Next</a></p></div>`,
  '<div><span role=button>Next</span><input type=radio> Yes <input type=radio> No</div>',
  `${EMAIL}<button>Next</button>`,
])('the Next of a form is left alone, and the pager after it is found: %s', (html) => {
  expect(controlAfter(html)).toBeUndefined();
  expect(controlAfter(`${html}<a id=yes href=/3>›</a>`)?.id).toBe('yes');
});

test.each([
  '<form method=post><input type=hidden name=page value=2><button id=yes>Next</button></form>',
  '<form><input name=n value=1> of 9 <select><option>20</select><input id=yes type=image alt=Next></form>',
  `<form>${EMAIL}<button>Join</button></form><button id=yes>Load more</button>`,
  `<form>${EMAIL}<a id=yes rel=next href=/3>›</a></form>`,
  `<div><div class=pagination><button id=yes>Next</button></div>${EMAIL}</div>`,
])('a pager that is a form, or is beside one, is found: %s', (html) => {
  expect(controlAfter(html)?.id).toBe('yes');
});

test.each([
  ['yes', '<input name=q value=trees>', '', '<input id=yes type=submit value=Next>'],
  ['yes', '', '<input type=checkbox>', '<a id=yes class=on href="javascript:post()">Next</a>'],
  [
    'yes',
    '',
    '',
    `<div>${EMAIL}<button>Next</button></div><p><button>1</button><button>2</button><button id=yes>›</button></p>`,
  ],
  [undefined, '', '', `<div>${EMAIL}<button>Next</button></div>`],
  [undefined, EMAIL, '', '<button>Next</button>'],
  [undefined, '', '<input type=radio>', '<button>Next</button>'],
])('in a page that is all one form, %s is found in: %s %s %s', (expected, before, inRow, after) => {
  const page = parse(`<form method=post>${before}<ul>${`<li>Larch ${inRow}</li>`.repeat(3)}</ul>${after}</form>`);
  expect(findNextControl(page, page.querySelector('ul'))?.id).toBe(expected);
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
