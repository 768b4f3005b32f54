import type { ExampleInLanguage } from './example.ts';
import { type ExampleTerm, lemmaOf, type Merge, type Merged, mergeCandidates } from './merge.ts';
import { proseOf, proseWords } from './prose.ts';
import { readTitle, splitSubject } from './title.ts';
import { hasRole } from './vocabulary.ts';
import { contentWords, splitWords, stemsOfTerm } from './words.ts';

// A longer heading says something about the topic; a label such as "Prep time" names a part of the document.
const MOST_WORDS_IN_LABEL = 3;
// With fewer, the examples have little in common, and their own labels are better than none.
const FEWEST_SURE_TERMS = 2;
const LONGEST_HEADING = 200;
const LABELS_READ = 2000;
// It follows a word in lower case, so Title Case does not count.
const WORD_WITHIN_SENTENCE = /(?<=(?:^|\s)\p{Ll}{1,20},? )(\p{L}+)/gu;
// One capital may be a cross-reference, as in "see Examples", and a name is hardly ever written without its own.
const CAPITALS_OF_NAME = 2;
const LOWER_CASE_WEIGHT = 3;
const CALLOUTS = proseWords(({ callouts }) => callouts);
const MONTH_AND_DAY = /\p{L} \d{1,2}, \d{4}/u;

/** The label in a heading such as "2.1 Ingredients (for four):", in lower case, if it is one. */
function labelOf(heading: string, { language, items }: ExampleInLanguage): string | undefined {
  const label = /^\P{L}*(\p{L}[\p{L}\p{M}\s'’_/&-]*)(?:[:(：（]|\P{L}*$)/u
    .exec(heading)?.[1]
    ?.replace(/[\s_/&-]+$/, '');
  // Bold text that starts in lower case is stress within a sentence.
  if (!label || (/^\p{Ll}/u.test(label) && !items) || MONTH_AND_DAY.test(heading)) return undefined;
  if (CALLOUTS.has(label.toLowerCase())) return undefined;
  const words = splitWords(label);
  if (words.length > MOST_WORDS_IN_LABEL || words.some((word) => hasRole(word, 'furniture'))) return undefined;
  return contentWords(label, language).length > 0 ? label.toLowerCase() : undefined;
}

/** What a title says of the kind of page: "best" and "novels" in "The best science fiction novels". */
function framingOf({ title = '', emphasised, items, language }: ExampleInLanguage): string[] {
  // A saved list has two titles: its page's, and its own as its first heading.
  return [...new Set([title, ...(items ? emphasised.slice(0, 1) : [])])].flatMap((text) => {
    const { frame, isRanking, subjects } = readTitle(text, language);
    const [subject] = subjects;
    const kind = subject && isRanking && splitSubject(subject, language).kind;
    return kind ? [...frame, kind.toLowerCase()] : frame;
  });
}

function subjectStemsOf({ title = '', language }: ExampleInLanguage): string[] {
  return readTitle(title, language).subjects.flatMap((words) => contentWords(words.join(' '), language));
}

/** The stems of words that keep their capital within sentences, as the names that head a round-up's entries do. */
function nameStemsOf({ text, language }: ExampleInLanguage): string[] {
  if (proseOf(language).capitalisesNouns) return [];
  const leads = new Map<string, number>();
  for (const [, word = ''] of text.matchAll(WORD_WITHIN_SENTENCE)) {
    const lower = word.toLowerCase();
    leads.set(lower, (leads.get(lower) ?? 0) + (word === lower ? -LOWER_CASE_WEIGHT : 1));
  }
  return [...leads].filter(([, lead]) => lead >= CAPITALS_OF_NAME).flatMap(([word]) => contentWords(word, language));
}

/** A label that only repeats `subjects`, the stems of what the examples are about, is content. */
function labelsOf(example: ExampleInLanguage, subjects: ReadonlySet<string>): string[] {
  return example.emphasised
    .filter((heading) => heading.length <= LONGEST_HEADING)
    .slice(0, LABELS_READ)
    .flatMap((heading) => labelOf(heading, example) ?? [])
    .filter((label) => !splitWords(label).some((word) => hasRole(word, 'ranking')))
    .filter((label) => !contentWords(label, example.language).every((stem) => subjects.has(stem)));
}

/** Each term weighs 1 / its count. */
function weigh(terms: string[], language: string): ExampleTerm[] {
  const counted = new Map<string, ExampleTerm>();
  for (const term of terms) {
    const stems = stemsOfTerm(term, language);
    const known = counted.get(lemmaOf({ stems }));
    counted.set(lemmaOf({ stems }), {
      term: known?.term ?? term,
      stems,
      weight: known ? 1 / (1 / known.weight + 1) : 1,
    });
  }
  return [...counted.values()];
}

/** Counts "Nutrition facts" in one example as the "Nutrition" of another. */
function shorten(labels: string[], others: ReadonlySet<string>): string[] {
  return labels.map((label) =>
    others.has(label) ? label : (splitWords(label).find((word) => others.has(word)) ?? label),
  );
}

/** What the examples' headings, bold text and titles say of the kind of document, best first. */
export function genreTerms(examples: readonly ExampleInLanguage[], merge: Merge): Merged[] {
  const subjects = new Set(examples.flatMap((example) => [...subjectStemsOf(example), ...nameStemsOf(example)]));
  const read = examples.map((example) => ({
    ...example,
    framing: framingOf(example),
    labels: labelsOf(example, subjects),
  }));
  const lists = read.map((example) => {
    const others = new Set(read.flatMap((other) => (other === example ? [] : other.labels)));
    // Among equals, the shorter label is the likelier to be found on other pages.
    const labels = shorten(example.labels, others).sort((a, b) => splitWords(a).length - splitWords(b).length);
    return weigh([...example.framing, ...labels], example.language);
  });
  const merged = mergeCandidates(lists, merge);
  // A heading of only one among several pages is that page's own. A saved list has too few to be so choosy.
  const trusted = new Set(read.flatMap(({ framing, labels, items }) => (items ? [...framing, ...labels] : framing)));
  const isShared = ({ examples }: Merged): boolean => examples > 1;
  const sure = merged.filter((label) => isShared(label) || trusted.has(label.term));
  return examples.length > 1 && sure.length >= FEWEST_SURE_TERMS ? sure : merged;
}
