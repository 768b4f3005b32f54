import { type Habits, rarityOf } from '../../items/habits.ts';
import { isDoi } from '../../items/identifiers.ts';
import { isProse } from '../../items/name-column.ts';
import type { ReadLine } from '../../items/read-lines.ts';
import { detailRole, nameRole, ROLES, type Role, sentenceRole } from '../../items/word-roles.ts';
import { hashBoth, hashText } from '../../text/hash.ts';
import { type Phrase, type Token, tokensOf } from '../../text/phrases.ts';
import type { Word } from '../../text/word.ts';
import { applySynonyms, type Synonyms } from '../synonyms.ts';
import type { Trigrams } from './trigrams.ts';

/** A word at its place in a line. */
export interface Term {
  word: Word;
  role: Role;
  rarity: number;
  /** Which of the line's phrases holds it. */
  phrase: number;
  /** The same number on each line of a list for the same column and clause. The name is field 0. */
  field: number;
  /** In the cell that holds the name, as a product's colour and code are. */
  isInTitle: boolean;
  joined: boolean;
  dotted: boolean;
}

/** A line as the default profile reads it. */
export interface LineProfile {
  /** The line's place in its list. */
  place: number;
  terms: Term[];
  /** Each term's word id and first character, which the engine can search natively. */
  ids: number[];
  initials: string;
  /** Equal for lines with the same words, whatever their rank, amount or punctuation. */
  wording: number;
  /** Equal for names of the same main words, in any order. */
  nameKey: number;
  /** Runs of letters and digits that are long enough to be a model's code, without their hyphens. */
  codes: string[];
  identifiers: string[];
  isSentence: boolean;
  /** A year in brackets straight after the name, which tells a film from its remake. */
  year: number | undefined;
  /** Its list numbers some names, so a name without a number is the first of its series. */
  isAmongNumbered: boolean;
  trigrams: Trigrams | undefined;
}

const MIN_CODE_LENGTH = 5;
// Enough for a long table row or the start of a review. Every pair of two lines' terms may be tried.
const MAX_TERMS = 80;
const CLAUSES_PER_COLUMN = 3;
const KIND_RARITY = 0.35;
// A second hash beside the first: 30 bits alone would pair two strangers in lists of 50,000 lines.
const CHECK_RANGE = 4_194_301;
const HASH_MASK = 2 ** 30 - 1;

/** "Rocky II" and "Part Two" count, but the letters of "I Am Legend", "X-Men" and "Roe v Wade" do not. */
function withNumerals(tokens: Token[]): Token[] {
  if (!tokens.some(({ word }) => word.numeral)) return tokens;
  return tokens.map((token, place) => {
    const { numeral, text, casing } = token.word;
    const isLast = place === tokens.length - 1;
    const isLetter =
      text.length === 1 &&
      (place === 0 ||
        token.joined ||
        tokens[place + 1]?.joined ||
        (!isLast && (text === 'i' || casing === 'lower' || token.dotted)));
    return numeral && !isLetter ? { ...token, word: numeral } : token;
  });
}

function codesOf(terms: readonly Term[]): string[] {
  const codes: string[] = [];
  if (!terms.some(({ word, joined }) => joined || (word.kind === 'digits' && word.text.length > MIN_CODE_LENGTH)))
    return codes;
  let text = '';
  let digits = 0;
  let letters = 0;
  let isMeasure = false;
  terms.forEach(({ word, role }, place) => {
    text += word.text;
    if (word.kind === 'digits') digits += word.text.length;
    else if (word.casing === 'upper' || word.text.length <= 3) letters++;
    isMeasure ||=
      role === ROLES.blurb ||
      word.kind === 'gram' ||
      (word.class === 'unit' && word.text.length > 1 && /^[\d.,-]+\D+$/.test(text));
    if (terms[place + 1]?.joined) return;
    const isCode = digits > 0 && (letters > 0 || /^\d{6,}$/.test(text)) && text.length >= MIN_CODE_LENGTH;
    if (isCode && !isMeasure && !codes.includes(text)) codes.push(text);
    text = '';
    digits = letters = 0;
    isMeasure = false;
  });
  return codes;
}

export function isMainWord({ role }: Term): boolean {
  return role.weight === 1;
}

/** `kinds` are the words of the list's titles, which say what all its items are: the "CRM" of "Zoho CRM". */
export function profileOf(line: ReadLine, habits: Habits, kinds: ReadonlySet<number>, synonyms: Synonyms): LineProfile {
  const { place, cells, identifiers, isSentence, followsAuthor } = line;
  const terms: Term[] = [];
  let phraseCount = 0;
  let isInTitle = true;
  const add = (tokens: Token[], field: number, roleOf: (token: Token, at: number) => Role): void => {
    for (let at = 0; at < tokens.length && terms.length < MAX_TERMS; at++) {
      const token = tokens[at] as Token;
      const { word, joined, dotted } = token;
      const role = roleOf(token, at);
      if (role === ROLES.ignored) continue;
      const rarity = Math.min(
        rarityOf(word.id, habits),
        word.kind === 'letters' && kinds.has(word.id) ? KIND_RARITY : 1,
      );
      terms.push({ word, role, rarity, phrase: phraseCount, field, isInTitle, joined, dotted });
    }
    phraseCount++;
  };
  const addDetails = (phrases: Phrase[], column: number): void => {
    isInTitle = column === line.nameColumn;
    if (phrases.length === 0 || terms.length >= MAX_TERMS) return;
    const isComment = isProse(phrases);
    phrases.forEach((phrase, clause) => {
      const field = 1 + column * CLAUSES_PER_COLUMN + Math.min(clause, CLAUSES_PER_COLUMN - 1);
      const isBlurb = isComment && (phrase.tokens.length > 4 || isProse([phrase], 1));
      add(phrase.tokens, field, (token) => detailRole(token, isBlurb));
    });
  };

  const name = applySynonyms(line.name, synonyms);
  // An artist who has several lines is no name without the song, so the two are read as one phrase.
  for (const phrase of habits.repeatsHeads && !isSentence ? [{ tokens: tokensOf(name) }] : name) {
    const tokens = withNumerals(phrase.tokens);
    // A catalogue moves a title's article to its end: "Matrix, The".
    if (phraseCount > 0 && tokens.length === 1 && tokens[0]?.word.class === 'link') add(tokens, 0, () => ROLES.link);
    else if (isSentence) add(tokens, 0, (token, at) => sentenceRole(tokens, at, token));
    else add(tokens, 0, (token, at) => nameRole(tokens, at, token, habits));
  }
  for (const { phrases, column } of line.details) addDetails(applySynonyms(phrases, synonyms), column);
  for (const { tokens } of line.preamble) {
    const isKept = ({ word }: Token): boolean => followsAuthor || (word.kind === 'digits' && !habits.givesAmounts);
    add(tokens, 1, (token) => (isKept(token) ? detailRole(token, false) : ROLES.ignored));
  }

  // A line of symbols alone, such as an emoji, is known by its text.
  const bareText = terms.length > 0 ? '' : cells.map(({ text }) => text.trim()).join(' ');
  let wording = hashText(identifiers.length > 0 ? bareText + identifiers.filter(isDoi).join(' ') : bareText);
  let check = 0;
  let nameKey = 0;
  let initials = '';
  const ids = terms.map(({ word, role }) => {
    // A proper name's plural may be another name, as "Aliens" is.
    const plural = role === ROLES.name && word.text.endsWith('s') ? 1 : 0;
    wording = Math.imul(wording ^ (word.id + plural) ^ (wording >>> 15), 0x01000193) & HASH_MASK;
    check = (check * 31 + (word.start >>> 8) + (word.id >>> 8)) % CHECK_RANGE;
    if (role.weight === 1) nameKey = (nameKey + word.id) & HASH_MASK;
    initials += word.text[0] ?? ' ';
    return word.id;
  });
  return {
    place,
    terms,
    ids,
    initials,
    wording: wording * CHECK_RANGE + check,
    nameKey: nameKey ? hashBoth(nameKey, 0) : wording,
    codes: codesOf(terms),
    identifiers,
    isSentence,
    year: line.year,
    isAmongNumbered: habits.hasNumbering,
    trigrams: undefined,
  };
}
