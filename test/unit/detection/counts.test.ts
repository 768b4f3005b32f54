import { expect, test } from 'vitest';
import { announcedCount } from '../../../src/detection/partial.ts';

test.each([
  'The ten best films',
  'Os dez melhores',
  'As dez maiores cidades do mundo',
  'Os melhores dez filmes',
  'Dez dicas para dormir bem',
  'Top dez filmes',
  'Los diez mejores libros',
  'Les dix meilleurs romans',
  'Die zehn besten Filme',
  'I dieci migliori film',
  'De tien beste boeken',
  'Десять лучших фильмов',
  'Dziesięć najlepszych filmów',
  '中国十大名山',
  'おすすめ映画10選',
  '추천 영화 베스트 10',
  '10 อันดับหนังดี',
])('"%s" announces ten', (title) => {
  expect(announcedCount(title)).toBe(10);
});

test.each([
  ['Seven ways to save', 7],
  ['The twenty-five best albums', 25],
  ['Os vinte e cinco melhores discos', 25],
  ['Les dix-sept meilleurs films', 17],
  ['The one hundred greatest novels', 100],
  ['Los once mejores goles', 11],
])('"%s" announces %i', (title, count) => {
  expect(announcedCount(title)).toBe(count);
});

test.each([
  'Once Upon a Time in the Movies',
  'Elf costumes',
  'Best elf names',
  'Doce de leite: receitas da vovó',
  'Seize the day: quotes',
  'Dez minutos de exercícios',
  '北京第十大学',
])('"%s" announces nothing', (title) => {
  expect(announcedCount(title)).toBeUndefined();
});
