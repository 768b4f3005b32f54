import { webUrl } from '../list/address.ts';
import { escapeMarkdown, markdownAddress } from './markdown.ts';

/** A text, which is a link if `href` is an http or https address. */
export interface Linked {
  text: string;
  href?: string;
}

/** A ranking as a writer would publish it. */
export interface Article {
  title: string;
  entries: (Linked & { remark: string })[];
  sourcesHeading: string;
  sources: (Linked & { remark?: string })[];
}

const withRemark = (text: string, remark = ''): string => (remark === '' ? text : `${text} — ${remark}`);

const inLine = (text: string): string => escapeMarkdown(text.replace(/\s+/g, ' ').trim(), ' ');

function markdownLink({ text, href = '' }: Linked): string {
  const url = webUrl(href);
  // At the start of a list's item, these would open a list inside it.
  const shown = inLine(text).replace(/^(\d*)([-+.)])/, '$1\\$2');
  return url
    ? `[${shown}](${markdownAddress(url)
        .replaceAll('(', '%28')
        .replaceAll(')', '%29')
        .replace(/&(?=#?\w+;)/g, '&amp;')})`
    : shown;
}

/** Markdown numbers a list by itself, so a tie shows only in the entries' remarks. */
export function articleMarkdown({ title, entries, sourcesHeading, sources }: Article): string {
  const blocks = [
    title.trim() && `## ${inLine(title)}`,
    entries.map((entry, at) => withRemark(`${at + 1}. **${markdownLink(entry)}**`, inLine(entry.remark))).join('\n'),
    `### ${inLine(sourcesHeading)}`,
    sources.map((source) => withRemark(`- ${markdownLink(source)}`, inLine(source.remark ?? ''))).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function htmlLink({ text, href = '' }: Linked): string {
  const url = webUrl(href);
  return url ? `<a href="${escapeHtml(url.href)}">${escapeHtml(text)}</a>` : escapeHtml(text);
}

/** A fragment without styles, so that it takes on those of the document that it is pasted into. */
export function articleHtml({ title, entries, sourcesHeading, sources }: Article): string {
  const item = (html: string, remark = ''): string => `<li>${withRemark(html, escapeHtml(remark))}</li>`;
  return [
    title.trim() && `<h2>${escapeHtml(title)}</h2>`,
    `<ol>${entries.map((entry) => item(`<strong>${htmlLink(entry)}</strong>`, entry.remark)).join('')}</ol>`,
    `<h3>${escapeHtml(sourcesHeading)}</h3>`,
    `<ul>${sources.map((source) => item(htmlLink(source), source.remark)).join('')}</ul>`,
  ].join('');
}

/** For wherever rich text is pasted as plain text. */
export function articleText({ title, entries, sourcesHeading, sources }: Article): string {
  const blocks = [
    title.trim(),
    entries.map(({ text, remark }, at) => withRemark(`${at + 1}. ${text}`, remark)).join('\n'),
    [sourcesHeading, ...sources.map(({ text, href = '' }) => withRemark(text, webUrl(href)?.href))].join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
