import type { WebList } from '../list/model.ts';
import { titleOfList } from './example.ts';
import { detectLanguage } from './language.ts';
import { type Candidate, mergeCandidates } from './merge.ts';
import { readTitle, splitSubject } from './title.ts';
import { contentWords, joinWords } from './words.ts';

const MOST_TAGS = 4;

function subjectsOf(list: WebList): { subjects: string[][]; language: string } {
  const title = titleOfList(list);
  const language = detectLanguage(`${title}\n${list.paragraph}`);
  return { subjects: readTitle(title, language).subjects, language };
}

/** A few lower-case tags for what the list is about, best first. */
export function suggestTags(list: WebList): string[] {
  const { subjects, language } = subjectsOf(list);
  const tags = subjects.map((words) => splitSubject(words, language)).flatMap(({ kind, topic }) => [topic, kind ?? '']);
  return [...new Set(tags.map((tag) => tag.toLowerCase()))].filter(Boolean).slice(0, MOST_TAGS);
}

/** What most of the lists say that they are about, such as "Science fiction novels", or ''. */
export function nameGroup(lists: readonly WebList[]): string {
  const candidates = lists
    .map(subjectsOf)
    .map(({ subjects, language }) =>
      subjects.map(joinWords).map((term): Candidate => ({ term, stems: contentWords(term, language), weight: 1 })),
    );
  const name = mergeCandidates(candidates, 'modified').find(({ examples }) => examples * 2 >= lists.length)?.term ?? '';
  return name.charAt(0).toUpperCase() + name.slice(1);
}
