import { expect, test } from 'vitest';
import { promisedLength } from '../../../src/detection/partial.ts';
import { splitRank } from '../../../src/detection/rank.ts';

test.each([
  '3. Dune',
  '3) Dune',
  '(3) Dune',
  '[3] Dune',
  '3.) Dune',
  '03. Dune',
  '3.Dune',
  '3: Dune',
  '3 - Dune',
  '3 – Dune',
  '#3 Dune',
  '#3: Dune',
  '# 3 - Dune',
  'No. 3 Dune',
  'No.3: Dune',
  'Nr. 3 Dune',
  'Nº 3 Dune',
  'n° 3 : Dune',
  '№3 Dune',
  '3º Dune',
  '3.º Dune',
  '3ª - Dune',
  '3° Dune',
  '3º lugar: Dune',
  '3rd place: Dune',
  '3rd: Dune',
  '3e : Dune',
  'Platz 3: Dune',
  '3. Platz: Dune',
  '3 место: Dune',
  'Step 3: Dune',
  '=3 Dune',
  '3= Dune',
  '=3. Dune',
  'T3. Dune',

  '3. (tie) Dune',
  '第3位 Dune',
  '3位：Dune',
  '第三名 Dune',
  '三、Dune',
  '3위 Dune',
  '３．Dune',
  '٣. Dune',
  '३. Dune',
  '③ Dune',
  '🥉 Dune',
  '3️⃣ Dune',
])('%s has rank 3', (text) => {
  expect(splitRank(text)).toEqual({ rank: 3, text: 'Dune' });
});

test.each([
  '12 Angry Men',
  '3.5 kg flour',
  '2001: A Space Odyssey',
  '10:30 Coffee',
  '21st Century Fox',
  '2-3 eggs',
  '2 - 3 eggs',
  '180° C oven',
  '3-in-1 oil',
  'T2 Trainspotting',
  '#1a2b3c',
  '3rd Rock',
  '',
])('"%s" has no rank', (text) => {
  expect(splitRank(text)).toEqual({ text });
});

const listOf = (title, ranks, pageTitle = '') => ({
  link: '',
  pageTitle,
  paragraph: '',
  title,
  lines: ranks.map((rank) => ({ elements: ['x'], rank })),
});
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

test.each([
  ['Top 100 films', 100],
  ['The 50 best albums of 2020', 50],
  ['Os 100 melhores livros', 100],
  ['1,000 greatest songs', 1000],
  ['30 ways to cook an egg', 30],
  ['Top 25 films', undefined],
  ['Best films of 2024', undefined],
  ['2024 best films', undefined],
  ['30 minute dinners', undefined],
  ['Best laptops under $500', undefined],
  ['Top 10 films', undefined],
])('25 lines under "%s" should be %s', (title, length) => {
  expect(promisedLength(listOf(title, upTo(25)))).toBe(length);
});

test('a countdown that stops short of 1 is partial', () => {
  expect(promisedLength(listOf('Films', [50, 49, 48]))).toBe(50);
  expect(promisedLength(listOf('Films', [3, 2, 1]))).toBeUndefined();
});

test("the page's title promises nothing for a side list", () => {
  expect(promisedLength(listOf('Pros', [undefined, undefined], 'Top 10 kettles'))).toBeUndefined();
  expect(promisedLength(listOf('Our picks', [1, 2], 'Top 10 kettles'))).toBe(10);
});
