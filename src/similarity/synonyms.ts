import { type Phrase, readPhrases, type Token, tokensOf } from '../text/phrases.ts';

interface Rule {
  from: Token[];
  to: Token[];
}

/** Rewrites by the id of their first word, longest first. */
export type Synonyms = ReadonlyMap<number, Rule[]>;

const keyOf = (tokens: Token[]): string => tokens.map(({ word }) => word.id).join(' ');

/** Each phrase becomes the first of its group. Groups that share a phrase are one group. */
export function readSynonyms(groups: readonly (readonly string[])[]): Synonyms {
  const groupOf = new Map<string, Token[][]>();
  for (const texts of groups) {
    const phrases = texts.map((text) => tokensOf(readPhrases(text))).filter((tokens) => tokens.length > 0);
    const merged = [...new Set(phrases.flatMap((tokens) => groupOf.get(keyOf(tokens)) ?? [tokens]))];
    for (const tokens of merged) groupOf.set(keyOf(tokens), merged);
  }
  const rules = new Map<number, Rule[]>();
  for (const group of new Set(groupOf.values())) {
    for (const from of group) {
      const id = from[0]?.word.id ?? 0;
      rules.set(id, [...(rules.get(id) ?? []), { from, to: group[0] ?? from }]);
    }
  }
  for (const sameStart of rules.values()) sameStart.sort((x, y) => y.from.length - x.from.length);
  return rules;
}

function rewrite(tokens: Token[], synonyms: Synonyms): Token[] {
  const result: Token[] = [];
  let next = 0;
  tokens.forEach((token, place) => {
    if (place < next) return;
    const fits = ({ from }: Rule): boolean => from.every(({ word }, at) => word.id === tokens[place + at]?.word.id);
    const rule = synonyms.get(token.word.id)?.find(fits);
    result.push(...(rule?.to ?? [token]));
    next = place + (rule?.from.length ?? 1);
  });
  return result;
}

export function applySynonyms(phrases: Phrase[], synonyms: Synonyms): Phrase[] {
  return synonyms.size === 0
    ? phrases
    : phrases.map((phrase) => ({ ...phrase, tokens: rewrite(phrase.tokens, synonyms) }));
}
