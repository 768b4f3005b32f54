import { expect, test } from 'vitest';
import { contentWords, detectLanguage } from '../../../src/terms/words.ts';

test.each([
  ['en', 'The baked cakes of 2024', 'baking a cake'],
  ['pt', 'As RECEITAS de maçãs', 'uma receita com maçã'],
  ['pt', 'as canções e os papéis', 'uma canção no papel'],
  ['es', 'Las canciones de los niños', 'una canción para el niño'],
  ['fr', 'Les châteaux de l’île', 'un château sur les îles'],
  ['de', 'Die Bücher der Kinder', 'ein Buch für das Kind'],
])('in %s, "%s" and "%s" have the same two words', (language, a, b) => {
  expect(contentWords(a, language)).toHaveLength(2);
  expect(contentWords(a, language)).toEqual(contentWords(b, language));
});

test.each([
  ['en', 'the name of the wonder', 2],
  ['pt', 'uma viagem de trabalho', 2],
  ['pt', 'o sistema e a obra da noite', 3],
  ['es', 'el poder', 1],
  ['fr', 'les avions', 1],
  ['de', 'der Mensch und die Zeit', 2],
  ['it', 'la faccia', 1],
  ['ko', '그리고 시간 사람들', 2],
])('in %s, the nouns of "%s" are no stop words', (language, text, count) => {
  expect(contentWords(text, language)).toHaveLength(count);
});

test('scripts without spaces are segmented', () => {
  expect(contentWords('我的电池和汽车', 'zh')).toEqual(expect.arrayContaining(['电池', '汽车']));
  expect(contentWords('東京の天気です', 'ja')).toEqual(['東京', '天気']);
  expect(contentWords('แมวและสุนัข', 'th')).toHaveLength(2);
});

test('a language without a stemmer or stop list still has its words folded', () => {
  expect(contentWords('Dobré KNIHY', 'cs')).toEqual(['dobre', 'knihy']);
  expect(contentWords('Some words', 'constructor')).toEqual(['some', 'words']);
});

test.each([
  ['en', 'The best science fiction novels'],
  ['pt', 'Os melhores livros de ficção científica'],
  ['es', 'Los mejores libros de ciencia ficción'],
  ['fr', 'Les meilleurs romans de science-fiction'],
  ['de', 'Die besten Romane für den Sommer'],
  ['it', 'I migliori libri di fantascienza'],
  ['nl', 'De beste boeken van het jaar'],
  ['ru', 'Лучшие книги года'],
  ['ja', 'おすすめの小説'],
  ['zh', '最佳科幻小说'],
  ['ko', '최고의 소설'],
  ['th', 'หนังสือที่ดีที่สุด'],
  ['en', ''],
])('%s is detected in "%s"', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});

test('a hint settles a doubt, and gives way to clear evidence', () => {
  expect(detectLanguage('Dune, Solaris', 'pt-BR')).toBe('pt');
  expect(detectLanguage('To jest lista, a to jest film The Thing', 'pl')).toBe('pl');
  expect(detectLanguage('Найкращі книги', 'uk')).toBe('uk');
  expect(detectLanguage('O bolo de cenoura é um dos mais feitos no Brasil, e não leva leite na massa.', 'en')).toBe(
    'pt',
  );
});

test('one abbreviation repeated down a table does not decide the language', () => {
  expect(detectLanguage(`The towns of the state that are on this list ${'Peoria IL '.repeat(40)}`)).toBe('en');
});
