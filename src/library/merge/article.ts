import type { Consensus } from '../../analysis/consensus.ts';
import type { Article } from '../../formats/article.ts';
import { siteOf } from '../../list/address.ts';
import type { WebList } from '../../list/model.ts';
import { formatNumber, titleOf } from '../../ui/format.ts';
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
    entries: items.slice(0, length).map(({ name, href, rank, mentions }, at) => {
      const inLists = plural('inSomeOfLists', sources.length, { some: formatNumber(mentions) });
      const isTied = [items[at - 1], items[at + 1]].some((other) => other?.rank === rank);
      const remark = isTied ? t('tiedAtRank', { remark: inLists, rank: formatNumber(rank) }) : inLists;
      return { text: name, remark, ...(linksItems && { href }) };
    }),
    sourcesHeading: t('articleSources'),
    sources: sources.map((list) => ({
      text: list.pageTitle || titleOf(list),
      href: list.link,
      remark: siteOf(list.link),
    })),
  };
}
