import { areOneName, excerptOf, loosen } from '../../similarity/excerpt.ts';
import { pairLines } from '../../similarity/pair-lines.ts';
import { prepareOnce } from '../../similarity/prepare.ts';
import { readSynonyms } from '../../similarity/synonyms.ts';
import { groupBy } from '../../text/tally.ts';
import type { ItemLine } from '../alignment.ts';
import { joinBestFirst } from './best-first.ts';
import { type Agreement, type Gathering, type Group, type Link, smallerFirst } from './gathering.ts';
import { findLeads, type Wording } from './leads.ts';
import type { Sources } from './sources.ts';

// Corrections and links may part the lines of one wording into several items.
const ITEMS_OF_ONE_KEY = 4;
// Shared lines beyond these, and one for each line in question, would only cost time.
const LEAST_CONTEXT = 8;
// An excerpt shows fewer rivals than a whole list, so two names need more than the verdict's least score.
const LEAST_SCORE = 0.5;

interface Verdicts {
  links: Link[];
  refusals: [ItemLine, ItemLine][];
}

/** Joins the lines that the verdict pairs in any two lists, by an identifier or by their words. Gives each list's wordings. */
function joinCertain({ lists, lines, synonyms, onProgress }: Sources, gathering: Gathering): Wording[][] {
  const known = readSynonyms(synonyms ?? []);
  const firsts = new Map<string | number, Wording[]>();
  const join = (a: ItemLine, b: ItemLine): boolean =>
    gathering.groupOf(a) === gathering.groupOf(b) || gathering.join({ a, b, score: 1 });
  function joinFirst(key: string | number, wording: Wording): Wording {
    const earlier = firsts.get(key) ?? [];
    const first = earlier.find(({ line }) => join(line, wording.line));
    if (!first && earlier.length < ITEMS_OF_ONE_KEY) firsts.set(key, earlier.concat(wording));
    return first ?? wording;
  }
  return lists.map((list, at) => {
    onProgress?.({ done: lists.length + at, total: 3 * lists.length });
    const prepared = prepareOnce(list, known);
    const own = prepared.items.map((item) => ({
      ...loosen(item, prepared),
      line: lines[at]?.[item.place] as ItemLine,
    }));
    for (const [identifier, item] of prepared.byIdentifier) joinFirst(identifier, own[item] as Wording);
    let twin = 0;
    return own.map((wording, item) => {
      const key = wording.profile.wording;
      twin = own[item - 1]?.profile.wording === key ? twin + 1 : 0;
      return joinFirst(twin === 0 ? key : `${key} ${twin}`, wording);
    });
  });
}

/**
 * Puts one list's wordings to the verdict, in rounds: against a list of their first leads, then of their second. Both
 * sides get some `shared` lines, from which the verdict learns that one item is usually written alike.
 */
function judge(asked: Wording[], shared: Wording[], leads: ReadonlyMap<Wording, Wording[]>, verdicts: Verdicts): void {
  let open = asked;
  for (let round = 0; ; round++) {
    open = open.filter((wording) => leads.get(wording)?.[round]);
    if (open.length === 0) return;
    const offered = new Set(open.flatMap((wording) => leads.get(wording)?.[round] ?? []));
    const context = shared.slice(0, open.length + LEAST_CONTEXT).filter((wording) => !offered.has(wording));
    const [own, theirs] = [
      [...open, ...context],
      [...offered, ...context],
    ];
    const pairs = new Map(pairLines(excerptOf(own), excerptOf(theirs)).map((pair) => [pair.a, pair]));
    open = open.filter((wording, at) => {
      const pair = pairs.get(at);
      const other = (pair ? theirs[pair.b] : leads.get(wording)?.[round]) as Wording;
      if (!pair) verdicts.refusals.push([other.line, wording.line]);
      else if (pair.score >= LEAST_SCORE || areOneName(other, wording))
        verdicts.links.push({ ...pair, a: other.line, b: wording.line });
      // A sure partner of its own name answers for it from here on.
      return !pair || pair.doubtful || !areOneName(other, wording);
    });
  }
}

/**
 * Gathers items in time that grows with the lines. Lines of the same words are one, and each wording is put to the
 * verdict against a few leads. No item gets two wordings that the verdict refused, and a doubtful pair adds no third name.
 */
export function gatherByWording(sources: Sources, gathering: Gathering): Agreement {
  for (const join of sources.rulings.joins) gathering.join(join);
  const byList = joinCertain(sources, gathering);
  const wordings = [...new Set(byList.flat())];
  const leads = findLeads(wordings, gathering);
  const verdicts: Verdicts = { links: [], refusals: [] };
  byList.forEach((own, list) => {
    sources.onProgress?.({ done: 2 * byList.length + list, total: 3 * byList.length });
    const isAsked = (wording: Wording): boolean => wording.line.list === list && leads.has(wording);
    const shared = own.filter((wording) => !isAsked(wording) && gathering.groupOf(wording.line).lines.length > 1);
    judge(own.filter(isAsked), shared, leads, verdicts);
  });

  const refused = groupBy(
    verdicts.refusals.flatMap(([x, y]) => [[x, y] as const, [y, x] as const]),
    ([line]) => line,
  );
  const agree: Agreement = (x, y) => {
    const [small, large] = smallerFirst(x, y);
    return !small.lines.some((line) => refused.get(line)?.some(([, other]) => gathering.groupOf(other) === large));
  };
  const wordingAt = new Map(wordings.map((wording) => [wording.line, wording]));
  const haveOneName = (x: ItemLine, y: ItemLine): boolean => {
    const [first, second] = [wordingAt.get(x), wordingAt.get(y)];
    return !first || !second || areOneName(first, second);
  };
  const hasOnly = ({ lines }: Group, own: ItemLine): boolean => lines.every((line) => haveOneName(line, own));
  joinBestFirst(gathering, sources.lines, verdicts.links, ({ a, b, doubtful }) =>
    doubtful && !haveOneName(a, b) ? (x, y) => agree(x, y) && hasOnly(x, a) && hasOnly(y, b) : agree,
  );
  return agree;
}
