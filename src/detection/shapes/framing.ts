import { MOST, share } from '../../text/tally.ts';
import { findIn, isHeading, type Row, textOf, WRAPPING_BOXES } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { FRAMING_HEADING, QUESTIONS_HEADING } from '../wording.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';

const LONGEST_HEADING = 160;
// "Our verdict" frames an article wherever it stands; "The Natural History Museum" only seems to.
const LATEST_FRAMING_WORD = 4;

/** Drops the sections that introduce and close an article, and its questions with their answers. */
export function withoutFraming<Section>(
  outline: Outline,
  sections: Section[],
  headingOf: (section: Section) => Box | undefined,
): Section[] {
  const texts = sections.map((section) => {
    const heading = headingOf(section);
    // A heading that leads elsewhere names an item, whatever its words.
    return heading && heading.linkChars < heading.chars / 2 ? textOf(outline, heading, LONGEST_HEADING) : '';
  });
  const isQuestion = (text: string): boolean => /[?？]\W*$/.test(text);
  const areQuestions = share(texts, isQuestion) > MOST;
  const frames = (text: string, latest = text.length): boolean => {
    const place = text.search(FRAMING_HEADING);
    return (place >= 0 && place <= latest) || (!areQuestions && isQuestion(text));
  };
  const faq = texts.findIndex((text, at) => at >= MIN_REPEATS && QUESTIONS_HEADING.test(text) && frames(text));
  const start = texts.findIndex((text) => !frames(text));
  const end = texts.findLastIndex((text, at) => !frames(text) && (faq < 0 || at < faq));
  return sections.filter((_, at) => at >= start && at <= end && !frames(texts[at] ?? '', LATEST_FRAMING_WORD));
}

/** The same for records that are an article's sections, each in a box or a run of siblings. */
export function withoutFramingRecords(outline: Outline, candidate: Candidate, count: number | undefined): Candidate {
  const { shape, rows } = candidate;
  const headingOf = (row: Row): Box | undefined => findIn(outline, row, isHeading, WRAPPING_BOXES);
  const headsText = (row: Row): boolean => headingOf(row)?.linkChars === 0;
  if (
    shape !== 'records' ||
    rows.length === count ||
    !rows.slice(1, MIN_REPEATS).every(headsText) ||
    rows.length <= MIN_REPEATS
  )
    return candidate;
  const items = withoutFraming(outline, rows, headingOf).filter(
    (row, at) => at > 0 || headingOf(row) || !rows.slice(1).every(headingOf),
  );
  return items.length > rows.length / 2 ? { ...candidate, rows: items } : candidate;
}
