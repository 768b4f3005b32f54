import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractKeywords } from '../../../src/terms/index.ts';
import { splitSentences } from '../../../src/terms/yake/sentences.ts';
import { readChunks } from '../../../src/terms/yake/tokens.ts';

const termsOf = (text, options) => extractKeywords(text, options).map(({ term }) => term);

describe('scores', () => {
  test('two words in one sentence score as the formulas say', () => {
    // Each word has TF 1 and one neighbour: relatedness 2, frequency 1, spread 1, no capitals.
    const word = (2 * Math.log(Math.log(3))) / (1 / 2 + 1 / 2);
    expect(extractKeywords('tidal power', { language: 'en' })).toEqual([
      { term: 'tidal power', score: expect.closeTo(word ** 2 / (1 + 2 * word), 12) },
      { term: 'tidal', score: expect.closeTo(word / (1 + word), 12) },
      { term: 'power', score: expect.closeTo(word / (1 + word), 12) },
    ]);
  });

  test('a stop word that always joins the same two words costs nothing', () => {
    const [joined] = extractKeywords('bay of pigs', { language: 'en' });
    const [plain] = extractKeywords('bay pigs', { language: 'en' });
    expect(joined).toEqual({ term: 'bay of pigs', score: plain.score });
  });

  test('any text gives at most `top` distinct terms in rising order of score', () => {
    const words = fc.oneof(
      fc.constantFrom('tide', 'Moon', 'of', 'sea.', '42', '海洋', '\n'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(words, { maxLength: 40 }), fc.nat(10), (parts, top) => {
        const keywords = extractKeywords(parts.join(' '), { top });
        const scores = keywords.map(({ score }) => score);
        expect(new Set(keywords.map(({ term }) => term.toLowerCase())).size).toBe(keywords.length);
        expect(keywords.length).toBeLessThanOrEqual(top);
        expect(scores.every(Number.isFinite)).toBe(true);
        expect(scores).toEqual(scores.toSorted((a, b) => a - b));
      }),
      { seed: 6 },
    );
  });
});

describe('candidates', () => {
  test('no phrase crosses punctuation, holds a number, or ends in a stop word', () => {
    expect(termsOf('apples, pears and 12 plums').sort()).toEqual(['apples', 'pears', 'plums']);
  });

  test('a near duplicate of a better phrase is dropped', () => {
    const terms = termsOf('Offshore turbines spin. Offshore turbines hum. An offshore turbine fell.');
    expect(terms).toContain('Offshore turbines');
    expect(terms).not.toContain('offshore turbine');
  });

  test('entities are decoded, and one out of range is left alone', () => {
    expect(termsOf('caf&#233; &#x110000; cr&#xE8;me', { language: 'fr' })).toEqual(['café', 'crème']);
  });

  test.each([
    ['A energia solar é limpa. O preço da energia solar caiu. Todos querem energia solar.', 'energia solar'],
    ['La energía eólica es limpia. El precio de la energía eólica baja. Más energía eólica.', 'energía eólica'],
    ['L’énergie solaire est propre. Le prix de l’énergie solaire baisse.', 'énergie solaire'],
    ['Die Windkraft ist sauber. Der Preis für die Windkraft ist das Problem.', 'Windkraft'],
    ['电池很重要。电池的价格在下降。我们都需要电池。', '电池'],
    ['電池は大切です。電池の値段は下がりました。電池を買います。', '電池'],
  ])('the language is detected in "%s"', (text, term) => {
    expect(termsOf(text, { top: 3 })).toContain(term);
  });
});

test.each([
  ['It rained. then it stopped!  Good.', ['It rained.', 'then it stopped!', 'Good.']],
  ['Dr. Lee met John F. Smith. They left.', ['Dr. Lee met John F. Smith.', 'They left.']],
  ['"Stop." She did.', ['"Stop."', 'She did.']],
  ['Acme Corp. and others (see p. Two) agree.', ['Acme Corp. and others (see p. Two) agree.']],
  ['12. Mix well.', ['12. Mix well.']],
  ['下雨了。天晴了！', ['下雨了。', '天晴了！']],
])('the sentences of %s', (text, sentences) => {
  expect(splitSentences(text)).toEqual(sentences);
});

test('tokens are tagged, and an English ending leaves no gap', () => {
  const [chunk] = readChunks("The NASA probe's Voyager 1,200.5 B2 https://a.example/b", 'en');
  expect(chunk.map(({ written, tag }) => `${written} ${tag}`)).toEqual([
    'The plain',
    'NASA acronym',
    'probe plain',
    'Voyager name',
    '1,200.5 number',
    'B2 unusual',
    'https://a.example/b unusual',
  ]);
});

test('a regional tag reads as its language, and empty text has no keywords', () => {
  expect(termsOf('bolo para todos', { language: 'pt-BR' })).toEqual(['bolo']);
  expect(extractKeywords(' \n')).toEqual([]);
});

test.each([
  [undefined, {}, 'keywordsNeedText'],
  ['text', { top: -1 }, 'optionNotACount'],
  ['text', { top: 1.5 }, 'optionNotACount'],
  ['text', { language: 'English' }, 'languageNotACode'],
])('%s with %o is refused', (text, options, code) => {
  expect(() => extractKeywords(text, options)).toThrow(expect.objectContaining({ code }));
});
