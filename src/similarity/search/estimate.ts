import type { Context } from '../context.ts';
import { squaredLength } from '../context-score.ts';
import { linesScore } from '../default-profile.ts';
import type { LineProfile } from '../lines/profile.ts';
import type { ResolvedOptions } from '../options.ts';
import type { ReadList } from '../prepare.ts';
import { type Statistics, wordWeight } from '../statistics.ts';
import { lengthIn } from './name-tags.ts';
import {
  acronymTerms,
  keyTerms,
  lineTerms,
  nameWords,
  type Postings,
  type PostingsOf,
  searchedTopic,
  secondWords,
  siteTerm,
  topicTerm,
  WEIGHT_STEPS,
} from './terms.ts';

// A list with all of a name's words, but not the name itself, has the item about this often.
const ALL_WORDS_FOUND = 0.7;
const MIN_SHARE_FOUND = 0.45;
// A title without its subtitle, or the subtitle alone, may be all that another list gives.
const PHRASE_SHARE = 0.75;
// A name is a small part of the sentence that mentions it.
const WORDS_IN_MENTION = 3;
const SECOND_FIELD_SHARE = 0.7;
// Other names have the same initials.
const ACRONYM_SHARE = 0.9;
// More than any words can add up to.
const KEY_FOUND = 10;
// A sample of this many lines, chosen by hash, bounds what a very long list reads from the index.
const MAX_PROBED_LINES = 1000;

/** The terms whose postings `estimateScores` will ask for. */
export function probedTerms({ items, context }: ReadList): number[] {
  const topic = searchedTopic(context).map(({ id }) => topicTerm(id));
  return [siteTerm(context.site), ...topic, ...items.slice(0, MAX_PROBED_LINES).flatMap(lineTerms)];
}

/** For each slot, about how many of these items its list has, and its length where it has any. */
function countShared(
  items: LineProfile[],
  postingsOf: PostingsOf,
  slots: number,
): { shared: Float32Array; lengths: Uint32Array } {
  const [shared, ofLine, lengths] = [new Float32Array(slots), new Float32Array(slots), new Uint32Array(slots)];
  const touched = new Uint32Array(slots);
  let count = 0;
  const add = (postings: Postings, share: number, isWord = false): void => {
    for (let at = 0; at < postings.length; at += 2) {
      const slot = postings[at] as number;
      const before = ofLine[slot] as number;
      ofLine[slot] = before + share;
      if (before > 0) continue;
      touched[count++] = slot;
      lengths[slot] = isWord ? lengthIn(postings[at + 1] as number) : (postings[at + 1] as number);
    }
  };
  for (const item of items) {
    const words = nameWords(item);
    const phraseShare = item.isSentence || words[0]?.phrase !== words.at(-1)?.phrase ? PHRASE_SHARE : 1;
    for (const { word, rarity, phrase } of words) {
      const total = words.reduce((sum, other) => sum + (other.phrase === phrase ? other.rarity : 0), 0);
      add(
        postingsOf(word.id),
        (phraseShare * rarity) / (item.isSentence ? Math.min(total, WORDS_IN_MENTION) : total),
        true,
      );
    }
    const second = secondWords(item);
    for (const { word } of second) add(postingsOf(word.id), SECOND_FIELD_SHARE / second.length, true);
    for (const term of acronymTerms(item)) add(postingsOf(term), ACRONYM_SHARE);
    for (const term of keyTerms(item)) add(postingsOf(term), KEY_FOUND);
    while (count > 0) {
      const slot = touched[--count] as number;
      const share = ofLine[slot] ?? 0;
      if (share >= MIN_SHARE_FOUND)
        shared[slot] =
          (shared[slot] ?? 0) + (share >= KEY_FOUND ? 1 : ALL_WORDS_FOUND * (share < 1 ? share * share * share : 1));
      ofLine[slot] = 0;
    }
  }
  return { shared, lengths };
}

/** Each slot's topic cosine, taking its other words to be as rare as the query's. */
function topicCosines(
  context: Context,
  postingsOf: PostingsOf,
  slots: number,
  statistics: Statistics | undefined,
): Float32Array {
  const topic = searchedTopic(context);
  const cosines = new Float32Array(slots);
  const scale = Math.sqrt(squaredLength(topic, undefined)) / squaredLength(topic, statistics) / WEIGHT_STEPS;
  for (const { id, weight } of topic) {
    const postings = postingsOf(topicTerm(id));
    const factor = scale * weight * wordWeight(id, statistics) ** 2;
    for (let at = 0; at < postings.length; at += 2) {
      const slot = postings[at] ?? 0;
      cosines[slot] = (cosines[slot] ?? 0) + factor * (postings[at + 1] ?? 0);
    }
  }
  return cosines;
}

/** Raises each slot's entry of `scores` to an estimate of its list's score against the query, from postings alone. */
export function estimateScores(
  query: ReadList,
  postingsOf: PostingsOf,
  options: ResolvedOptions,
  scores: Float32Array,
): void {
  const items = query.items.slice(0, MAX_PROBED_LINES);
  const { shared, lengths } = countShared(items, postingsOf, scores.length);
  const cosines = topicCosines(query.context, postingsOf, scores.length, options.statistics);
  const onSameSite = new Set(postingsOf(siteTerm(query.context.site)).filter((_, at) => at % 2 === 0));
  const pageWeight = query.context.topic.length > 0 ? options.pageWeight : 0;
  for (let slot = 0; slot < scores.length; slot++) {
    if (shared[slot] === 0 && cosines[slot] === 0) continue;
    const length = lengths[slot] ?? 0;
    const sum = shared[slot] === 0 ? 0 : Math.min(length, ((shared[slot] ?? 0) * query.items.length) / items.length);
    const lines = sum === 0 ? 0 : linesScore(sum, Math.ceil(sum), query.items.length, length);
    const cosine = Math.min(1, cosines[slot] ?? 0);
    const page = onSameSite.has(slot) ? cosine * (lines + (1 - lines) * (1 - cosine / 2)) : cosine;
    scores[slot] = Math.max(scores[slot] ?? 0, pageWeight * page + (1 - pageWeight) * lines);
  }
}
