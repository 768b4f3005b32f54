import type { Correction } from '../list/model.ts';
import { problem } from './problems.ts';
import type { Statistics } from './statistics.ts';

export const PROFILES = ['default', 'thesis'] as const;
export type Profile = (typeof PROFILES)[number];

export const METRICS = ['cosine', 'euclidean', 'jaccard', 'levenshtein', 'jaro'] as const;
export type Metric = (typeof METRICS)[number];

export interface CompareOptions {
  profile?: Profile;
  /** Thesis profile only: compares page titles, links and paragraphs. */
  pageMetric?: Metric;
  /** Thesis profile only: compares list titles and lines. */
  listMetric?: Metric;
  /** The share of the score that the page decides, from 0 to 1. */
  pageWeight?: number;
  /** The score from which two lists count as similar, from 0 to 1. */
  threshold?: number;
  /** Thesis profile only: leaves out tokens of digits. The default profile weighs each number by its role. */
  dropNumbers?: boolean;
  /** Thesis profile only: leaves out Portuguese stop words. The default profile always weighs such words down. */
  dropStopWords?: boolean;
  /** Default profile only: groups of phrases that mean the same. */
  synonyms?: string[][];
  /** Default profile only: corrections that hold between any two lists. */
  corrections?: readonly Correction[];
  /** Default profile only: a collection's word frequencies, from its index. */
  statistics?: Statistics;
}

/** What the user has taught Listkin about which lines are one item. */
export type PairOptions = Pick<CompareOptions, 'synonyms' | 'corrections'>;

export type ProfileDefaults = Required<Omit<CompareOptions, 'profile' | 'statistics' | keyof PairOptions>>;

const PUBLISHED: ProfileDefaults = {
  pageMetric: 'euclidean',
  listMetric: 'euclidean',
  pageWeight: 0.3,
  threshold: 0.7,
  dropNumbers: false,
  dropStopWords: false,
};

export const PROFILE_DEFAULTS: Readonly<Record<Profile, ProfileDefaults>> = {
  default: { ...PUBLISHED, threshold: 0.27 },
  thesis: PUBLISHED,
};

export interface ResolvedOptions extends ProfileDefaults {
  profile: Profile;
  synonyms: string[][];
  corrections: readonly Correction[];
  statistics: Statistics | undefined;
}

const NO_SYNONYMS: string[][] = [];

export function choice<Value>(option: string, value: Value, choices: readonly Value[]): Value {
  if (choices.includes(value)) return value;
  throw problem('optionNotAChoice', { option, value: String(value), choices: choices.join(', ') });
}

function share(option: string, value: number): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw problem('optionNotAShare', { option, value: String(value) });
}

function phraseGroups(groups: string[][]): string[][] {
  const isGroup = (group: unknown): boolean => Array.isArray(group) && group.every((text) => typeof text === 'string');
  if (Array.isArray(groups) && groups.every(isGroup)) return groups;
  throw problem('synonymsNotGroups');
}

function checkedCorrections(corrections: readonly Correction[]): readonly Correction[] {
  const isCorrection = (each: Correction): boolean =>
    typeof each?.same === 'boolean' &&
    [each.line, each.other, each.name ?? '', each.otherName ?? ''].every((text) => typeof text === 'string');
  if (Array.isArray(corrections) && corrections.every(isCorrection)) return corrections;
  throw problem('notCorrections');
}

function indexStatistics(statistics: Statistics | undefined): Statistics | undefined {
  if (statistics === undefined || (statistics?.lists >= 0 && statistics.counts?.length > 0)) return statistics;
  throw problem('statisticsNotFromIndex');
}

/** Fills in the profile's defaults. Throws a `ListkinError` that names the first bad option. */
export function resolveOptions(options: CompareOptions = {}): ResolvedOptions {
  const profile = choice('profile', options.profile ?? 'default', PROFILES);
  const defaults = PROFILE_DEFAULTS[profile];
  return {
    profile,
    pageMetric: choice('pageMetric', options.pageMetric ?? defaults.pageMetric, METRICS),
    listMetric: choice('listMetric', options.listMetric ?? defaults.listMetric, METRICS),
    pageWeight: share('pageWeight', options.pageWeight ?? defaults.pageWeight),
    threshold: share('threshold', options.threshold ?? defaults.threshold),
    dropNumbers: choice('dropNumbers', options.dropNumbers ?? defaults.dropNumbers, [true, false]),
    dropStopWords: choice('dropStopWords', options.dropStopWords ?? defaults.dropStopWords, [true, false]),
    synonyms: phraseGroups(options.synonyms ?? NO_SYNONYMS),
    corrections: checkedCorrections(options.corrections ?? []),
    statistics: indexStatistics(options.statistics),
  };
}

export function checkLimit(limit: number): number {
  if (limit === Number.POSITIVE_INFINITY || (Number.isInteger(limit) && limit >= 0)) return limit;
  throw problem('optionNotACount', { option: 'limit', value: String(limit) });
}

/** Whether the index cannot find candidates for these options, so that every list must be compared. */
export function needsFullScan(options: CompareOptions): boolean {
  return options.profile === 'thesis';
}
