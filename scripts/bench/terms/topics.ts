import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Topic {
  name: string;
  split: 'tuning' | 'held out';
  /** In the data's `pages` folder, unless absolute. */
  files: string[];
}

const saved = (...ids: string[]): string[] => ids.map((id) => `${id}.html.gz`);
const manual = (folder: string, ...names: string[]): string[] =>
  names.map((name) => `/usr/share/doc/${folder}/html/${name}.html`);

export const TOPICS: Topic[] = [
  {
    name: 'chicken recipes',
    split: 'tuning',
    files: saved('recipe-justataste-10b7', 'recipe-skinnytaste-0b97', 'recipe-tidymom-1412'),
  },
  {
    name: 'court opinions',
    split: 'tuning',
    files: saved('table-courtswv-a2ed', 'table-delaware-2528', 'table-illinoiscourts-bb5d', 'table-nebraska-f728'),
  },
  {
    name: 'SQL commands',
    split: 'tuning',
    files: manual('postgresql-doc-15', 'sql-createtable', 'sql-alterindex', 'sql-delete'),
  },
  {
    name: 'baking recipes',
    split: 'tuning',
    files: saved('recipe-cambreabakes-08b4', 'recipe-ciaoflorentina-121e', 'recipe-howtocook-0b9e'),
  },
  {
    name: 'seafood recipes',
    split: 'tuning',
    files: saved('recipe-sugarmaplefarmhouse-05f1', 'recipe-tableanddish-0bb1', 'recipe-thespicetrain-0e92'),
  },
  {
    name: 'business software round-ups',
    split: 'tuning',
    files: saved('article-calltrackingmetrics-06ac', 'article-insightly-7f40', 'article-uschamber-7433'),
  },
  {
    name: 'data analytics round-ups',
    split: 'tuning',
    files: saved('article-thesoftwarereport-64cd', 'article-userpilot-132e'),
  },
  {
    name: 'backup programs',
    split: 'tuning',
    files: manual('postgresql-doc-15', 'app-pgdump', 'app-pgrestore', 'app-pgbasebackup'),
  },
  {
    name: 'Git branching commands',
    split: 'tuning',
    files: manual('git', 'git-branch', 'git-merge', 'git-rebase'),
  },
  { name: 'salad recipes', split: 'tuning', files: saved('recipe-fithealthymacros-051f', 'recipe-meljoulwan-12fc') },
  {
    name: 'healthy eating round-ups',
    split: 'held out',
    files: saved('article-prevention-7a80', 'article-thegoodtrade-2939'),
  },
  {
    name: 'Python mail modules',
    split: 'held out',
    files: manual('python3.11-doc', 'library/smtplib', 'library/imaplib', 'library/poplib'),
  },
];

export function readPages({ files }: Topic, folder: string): string[] {
  return files.map((file) => {
    const path = file.startsWith('/') ? file : join(folder, 'pages', file);
    if (!existsSync(path)) {
      throw new Error(
        `${path} is missing. This suite needs the saved pages, and Debian's postgresql-doc-15, git-doc and python3.11-doc.`,
      );
    }
    return String(file.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
  });
}
