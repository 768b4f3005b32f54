import { expect, test } from 'vitest';
import { nameGroup, suggestTags } from '../../../src/terms/labels.ts';
import { listOf } from '../../support/lists.ts';

const titled = (pageTitle, fields) => listOf(['Dune', 'Solaris'], { pageTitle, ...fields });
const nameOf = (...titles) => nameGroup(titles.map((title) => titled(title)));

test.each([
  ['The 25 Best Science Fiction Novels of All Time | The Orbit Review', ['science fiction', 'novels']],
  ['Best electric cars 2026', ['electric cars', 'cars']],
  ['Best New York restaurants', ['new york', 'restaurants']],
  ['Top time travel films', ['time travel', 'films']],
  ['Easy carrot cake recipe', ['carrot cake', 'recipe']],
  ['Os 20 melhores livros de ficção científica', ['ficção científica', 'livros']],
  ['As melhores mochilas de viagem', ['mochilas de viagem', 'mochilas']],
  ['Os dez melhores filmes do ano', ['filmes']],
  ['Las mejores películas de terror', ['películas de terror', 'películas']],
  ['十大最佳科幻小说', ['科幻小说', '小说']],
  ['Dune', []],
  ['Top 10', []],
  ['', []],
])('the tags of "%s"', (title, tags) => {
  expect(suggestTags(titled(title))).toEqual(tags);
});

test('the name of the site is no tag, wherever it stands', () => {
  const link = 'https://www.shelfcensus.example/a';
  expect(suggestTags(titled('Shelf Census | Space opera', { link }))).toEqual(['space opera']);
  expect(suggestTags(titled('Shelf Census: space opera', { link }))).toEqual(['space opera']);
});

test('a list without titles goes by its address', () => {
  expect(suggestTags(titled('', { link: 'https://a.example/2024/best-board-games/' }))).toEqual([
    'board games',
    'games',
  ]);
});

test('a group is named for what most of its lists are about', () => {
  expect(
    nameOf('The Best Science Fiction Novels | Orbit', '50 great science fiction novels', 'Top science fiction books'),
  ).toBe('Science fiction novels');
  expect(nameOf('Classic carrot cake', 'Spiced carrot cake with orange')).toBe('Carrot cake');
  expect(nameOf('Os melhores filmes de terror', '10 filmes de terror para ver')).toBe('Filmes de terror');
});

test('a name keeps the capitals of names', () => {
  expect(nameOf('Best Nintendo Switch Games', 'Top Nintendo Switch games')).toBe('Nintendo Switch games');
  expect(nameOf('Best iPhone apps', 'Top iPhone apps')).toBe('iPhone apps');
});

test('lists whose titles share no subject get no name', () => {
  expect(nameOf('Best novels of 2024 | Orbit', 'Best laptops of 2024 | Orbit')).toBe('');
  expect(nameGroup([])).toBe('');
});
