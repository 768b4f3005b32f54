import type { Consensus } from '../../analysis/consensus.ts';
import type { Article } from '../../formats/article.ts';
import { siteOf } from '../../list/address.ts';
import type { WebList } from '../../list/model.ts';
import { titleOf } from '../../ui/format.ts';
import { plural, t } from '../../ui/i18n.ts';

export interface ArticleChoices {
  title: string;
  length: number;
  /** An item's link is some source's own, often to its shop or review, so it is there only if asked for. */
  linksItems: boolean;
}

/** The top of a consensus, with the lists that voted as its sources. */
export function articleOf(
  lists: readonly WebList[],
  { items, votes }: Pick<Consensus, 'items' | 'votes'>,
  { title, length, linksItems }: ArticleChoices,
): Article {
  const sources = lists.filter((_, at) => votes[at]);
  return {
    title,
    entries: items.slice(0, length).map(({ name, href, rank, score, mentions }, at) => {
      const inLists = plural('inSomeOfLists', sources.length, { some: mentions });
      // Where the count of lists is the score, it shows the tie already.
      const isTied = score !== mentions && [items[at - 1], items[at + 1]].some((other) => other?.rank === rank);
      const place = items.findIndex((other) => other.rank === rank) + 1;
      return {
        text: name,
        remark: isTied ? t('tiedAtRank', { remark: inLists, rank: place }) : inLists,
        ...(linksItems && { href }),
      };
    }),
    sourcesHeading: t('articleSources'),
    sources: sources.map((list) => {
      const [name, site] = [list.pageTitle || list.title, siteOf(list.link)];
      return { text: name || site || titleOf(list), href: list.link, remark: name && site };
    }),
  };
}
