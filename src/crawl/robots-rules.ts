import robotsParser from 'robots-parser';
import { decodeUnreserved } from './escapes.ts';

const PRODUCT_TOKEN = 'Listkin';
// Rules hold for whichever origin they were asked of, so all are read as if from this one.
const ORIGIN = 'https://robots.invalid';

export interface RobotsRules {
  allows(url: URL): boolean;
  crawlDelaySeconds: number;
}

// The package's types describe an ES module, but it is a CommonJS function.
const parse = robotsParser as unknown as (
  url: string,
  text: string,
) => {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
};

/** Reads a robots.txt by RFC 9309. An empty one allows everything. */
export function readRobotsRules(text: string): RobotsRules {
  // The parser would let any other record, such as Sitemap, end a run of User-agent lines.
  const lines = text.split(/[\r\n]+/).filter((line) => /^\s*(user-agent|allow|disallow|crawl-delay)\s*:/i.test(line));
  const robots = parse(`${ORIGIN}/robots.txt`, decodeUnreserved(lines.join('\n')));
  return {
    allows({ pathname, search }) {
      // Escaped as the parser escapes its rules, so that `[` or `|` in a rule meets its like.
      const path = encodeURI(decodeUnreserved(pathname + search)).replaceAll('%25', '%');
      return robots.isAllowed(ORIGIN + path, PRODUCT_TOKEN) === true;
    },
    crawlDelaySeconds: robots.getCrawlDelay(PRODUCT_TOKEN) ?? 0,
  };
}
