import { siteOf } from '../list/address.ts';
import type { WebList } from '../list/model.ts';
import { itemNames } from '../similarity/item-name.ts';
import { detectLanguage } from './language.ts';
import { mainContent } from './main-content.ts';
import { withoutSiteName } from './title.ts';

/** A page, PDF or saved list, as far as terms need it. Plain data, so it can be stored. */
export interface Example {
  /** A line for each block. */
  text: string;
  /** Headings and bold text. */
  emphasised: string[];
  language?: string;
  /** It says what this example is about, where other headings say what kind of document it is. */
  title?: string;
  /** The items of a saved list, which are terms only when whole. */
  items?: string[];
}

// The head of a list is what other lists on its topic are likeliest to share.
const LINES_READ = 100;

export function exampleFromDocument(document: Document): Example {
  const { text, emphasised } = mainContent(document);
  const title = withoutSiteName(document.title, siteOf(document.URL));
  const language = detectLanguage(text, document.documentElement?.getAttribute('lang') ?? undefined);
  return { text, emphasised, language, title };
}

/** A list's own title and that of its page, without the site's name. */
export function titleOfList({ title, pageTitle, link }: WebList): string {
  return [...new Set([title, withoutSiteName(pageTitle, siteOf(link))])].filter(Boolean).join(' | ');
}

export function exampleFromList(list: WebList): Example {
  const title = titleOfList(list);
  const columns = list.columns ?? [];
  const items = itemNames({ ...list, lines: list.lines.slice(0, LINES_READ) });
  const context = [...title.split(' | '), list.paragraph, ...columns].filter(Boolean).join('\n');
  // Items are often titles in another language than the page's.
  const language = detectLanguage(items.join('\n').slice(0, context.length) + `\n${context}`.repeat(2));
  return { text: [context, ...items].join('\n'), emphasised: columns, language, title, items };
}
