import { MOST, NEARLY_ALL, share } from '../../text/tally.ts';
import { isArticle, isMarkedUp, MIN_REPEATS } from '../shapes/candidate.ts';
import type { Survey } from '../survey.ts';
import { isBulleted } from '../wording.ts';
import { isComments, isMeasuredOut, isOrdered, isSideMatter } from './kinds.ts';
import { isPromised } from './subject.ts';
import { FEWEST_TEXTS_IN_CARD, type Traits } from './traits.ts';

/**
 * How plainly a candidate is a list. Where only its `leads` are, it is an article: the headings or
 * numbers make a list, and whoever points at the paragraphs under them is reading.
 */
export type Certainty = 'sure' | 'leads' | 'doubtful';

// Loose boxes with less text than this in all are a toolbar or a badge.
const SHORTEST_LOOSE_LIST = 20;
// With this much running text above them, posts are the comments on an article and cards its teasers.
const SHORTEST_ARTICLE = 1500;
const PARAGRAPHS_SEARCHED = 200;

/** Reads the DOM, since a glance has only a small part of the page in its outline. */
function followsArticle({ first, container }: Traits, { regionOf }: Survey): boolean {
  const paragraphs = (container.node as Element).ownerDocument.getElementsByTagName('p');
  let chars = 0;
  for (let at = 0; at < PARAGRAPHS_SEARCHED && chars < SHORTEST_ARTICLE; at++) {
    const paragraph = paragraphs.item(at);
    if (!paragraph || !(first.node.compareDocumentPosition(paragraph) & paragraph.DOCUMENT_POSITION_PRECEDING)) break;
    const { isComments, isAside, isMenu, isNamedMenu } = regionOf(paragraph);
    if (!(isComments || isAside || isMenu || isNamedMenu)) chars += paragraph.textContent.trim().length;
  }
  return chars >= SHORTEST_ARTICLE;
}

function isCommentsOrSideLinks(traits: Traits, found: Survey): boolean {
  const { table, linked, withControls, rowTexts, pictured } = traits;
  if (isComments(traits, found.subject)) return followsArticle(traits, found);
  if (table || !isSideMatter(traits, found.subject) || Math.max(linked, withControls) <= MOST) return false;
  return (rowTexts < FEWEST_TEXTS_IN_CARD && pictured < MOST) || followsArticle(traits, found);
}

/** Rows of running text are items only where the title, their numbers or their likeness says so. */
function certaintyOfText(traits: Traits, { subject, scene }: Survey): Certainty {
  const { rows, shape, regularity, withCode, openings, headed, named, pictured } = traits;
  if (scene.tasks.some(({ steps }) => steps === traits)) return 'sure';
  const areQuestions = share(openings, (text) => /^[^.!]*\?/.test(text)) > MOST;
  const areNamed = (isArticle(traits) || Math.max(headed, named) > MOST) && !areQuestions;
  if (areNamed && withCode < MOST && isPromised(rows.length, subject)) return 'sure';
  if (withCode > 0) return 'doubtful';
  if (isOrdered(traits) || share(openings, isBulleted) > NEARLY_ALL) return 'leads';
  return areNamed && (shape === 'sections' ? regularity : Math.min(headed, pictured)) > NEARLY_ALL
    ? 'leads'
    : 'doubtful';
}

export function certaintyOf(traits: Traits, found: Survey): Certainty {
  const { rows, first, shape, chars, rowTexts, withControls, withParagraph, cardLike, heading } = traits;
  if (traits.declared || isMeasuredOut(traits)) return 'sure';
  if (isCommentsOrSideLinks(traits, found)) return 'doubtful';
  if (isMarkedUp(traits)) return rows.length < MIN_REPEATS && shape === 'items' && heading === '' ? 'doubtful' : 'sure';
  if (isArticle(traits) || (withParagraph >= MOST && cardLike < NEARLY_ALL)) return certaintyOfText(traits, found);
  const isLoose = (shape === 'records' && !first.isBlock && rowTexts < 2) || chars < SHORTEST_LOOSE_LIST;
  const isScattered = chars < MOST * (traits.last.to - first.from) && cardLike < MOST;
  return isLoose || isScattered || (withControls > NEARLY_ALL && cardLike < MOST) ? 'doubtful' : 'sure';
}
