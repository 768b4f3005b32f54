import { afterAll, expect, test } from 'vitest';
import { bundleProbe } from '../../scripts/bench/pages/bundle.ts';
import { launchChromium, serve } from '../../scripts/browsers/index.ts';
import { expectCase, HARD_CASES } from '../unit/detection/hard-cases.ts';

const TREES = ['Larch', 'Rowan', 'Alder'];
const ITEMS = TREES.map((name) => `<li>${name}</li>`).join('');
const [browser, site, script] = await Promise.all([launchChromium(), serve({}), bundleProbe()]);
const page = await browser.newPage();

afterAll(async () => {
  await browser.close();
  await site.close();
});

async function open(html) {
  site.routes['/page'] = html;
  await page.goto(`${site.origin}/page`);
  await page.evaluate(script);
}

const lists = () => page.evaluate(() => probe.detectLists(document).map(({ list }) => list));
const cells = async () => (await lists())[0].lines.map(({ elements }) => elements);

test.each(HARD_CASES)('$name', async (hardCase) => {
  await open(hardCase.html);
  expectCase(hardCase, (await lists())[0]);
});

test('a linked style sheet hides text, and content waiting to fade in is kept', async () => {
  site.routes['/site.css'] =
    'li i{position:absolute;opacity:0} li u{position:absolute;clip-path:inset(50%)} li{opacity:0}';
  await open(
    `<link rel=stylesheet href=/site.css><ul>${ITEMS.replaceAll('</li>', '<i>tip</i><u>label</u></li>')}</ul>`,
  );
  expect(await cells()).toEqual(TREES.map((name) => [name]));
});

test('ranks are those that the style sheet draws', async () => {
  const ranksUnder = async (css) => {
    await open(`<style>${css}</style><ol>${ITEMS}</ol>`);
    return (await lists())[0].lines.map(({ rank }) => rank ?? 0);
  };
  expect(await ranksUnder('ol{list-style:none}')).toEqual([0, 0, 0]);
  expect(await ranksUnder('li{display:flex}')).toEqual([0, 0, 0]);
  expect(await ranksUnder('ol{list-style:none} li::before{content:counter(list-item)}')).toEqual([1, 2, 3]);
});

test('a style sheet parts lines at line feeds, and makes small digits cents', async () => {
  await open(`<style>div{white-space:pre-line}</style><div>${TREES.join('\n')}</div>`);
  expect(await cells()).toEqual(TREES.map((name) => [name]));
  const price = '<p><span>$</span><b>12</b><span>99</span></p></li>';
  await open(`<style>p{display:flex} span{font-size:60%}</style><ul>${ITEMS.replaceAll('</li>', price)}</ul>`);
  expect(await cells()).toEqual(TREES.map((name) => [name, '$12.99']));
});

test('slots put the text where the reader sees it', async () => {
  const shadow = '<template shadowrootmode=open><h3><slot name=n></slot></h3><p><slot></slot></p></template>';
  await open(
    TREES.map(
      (name) => `<x-tree>${shadow}From ${name}ton<b slot=n>${name}</b><i slot=none>unslotted</i></x-tree>`,
    ).join(''),
  );
  expect(await cells()).toEqual(TREES.map((name) => [name, `From ${name}ton`]));
});

test("a frame's list has the frame's addresses and the page's title, pointed at or detected", async () => {
  site.routes['/inner/list'] = `<ol>${TREES.map((name) => `<li><a href=${name}>${name}</a></li>`).join('')}</ol>`;
  await open('<title>Woods</title><h2>Trees</h2><iframe src=/inner/list></iframe>');
  const [list] = await lists();
  expect(list).toMatchObject({ title: 'Trees', pageTitle: 'Woods', link: `${site.origin}/page` });
  expect(list.lines[0].href).toBe(`${site.origin}/inner/Larch`);
  expect(await page.evaluate(() => probe.listAt(frames[0].document.querySelector('a')).list)).toEqual(list);
});

test('scrolling changes nothing, and detection changes nothing', async () => {
  await open(
    `<h2>A</h2><ul>${ITEMS}</ul><div style="height:5000px"></div><h2>B</h2><ol><li>Wren<li>Robin<li>Siskin</ol>`,
  );
  const before = await lists();
  const changes = await page.evaluate(() => {
    scrollTo(0, 6000);
    const observer = new MutationObserver(() => {});
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    probe.detectLists(document);
    return observer.takeRecords().length;
  });
  expect([changes, before.length, await lists()]).toEqual([0, 2, before]);
});

test('5,000 levels of nesting do not overflow the stack', async () => {
  await open('');
  const lengths = await page.evaluate((items) => {
    const parsed = new DOMParser().parseFromString('', 'text/html');
    let inner = parsed.body;
    for (let level = 0; level < 5000; level++) inner = inner.appendChild(parsed.createElement('div'));
    inner.innerHTML = `<ul>${items}</ul>`;
    return [probe.detectLists(parsed)[0], probe.listAt(inner.querySelector('li'))].map(({ rows }) => rows.length);
  }, ITEMS);
  expect(lengths).toEqual([3, 3]);
});

test('a page past the limit is refused with the limit named, and pointing still works there', async () => {
  await open('');
  const outcome = await page.evaluate((items) => {
    const parsed = new DOMParser().parseFromString(
      `<ul>${items}</ul><div>${'<i></i>'.repeat(500_000)}</div>`,
      'text/html',
    );
    const pointed = probe.listAt(parsed.querySelector('li')).rows.length;
    try {
      return probe.detectLists(parsed).length;
    } catch ({ code, message }) {
      return { code, message, pointed };
    }
  }, ITEMS);
  expect(outcome).toEqual({ code: 'pageTooLarge', message: expect.stringContaining('500,000'), pointed: 3 });
});
