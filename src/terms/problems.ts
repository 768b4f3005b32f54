import { defineProblems } from '../list/error.ts';

export const PROBLEMS = {
  keywordsNeedText: 'Keywords are drawn from text. Pass a string, such as the textContent of an element.',
  examplesNotDocuments: 'Terms are drawn from an array of documents. Parse each page first, as with DOMParser.',
  languageNotACode: 'The language cannot be "{value}". Use a code such as "en" or "pt-BR", or leave it out.',
  pdfTooLarge: 'This PDF is larger than {limit} MB, the most that an example can be. Choose a smaller file.',
  pdfNotPdf: 'This file is not a PDF. Choose a PDF, or give the address of a web page.',
  pdfLocked: 'This PDF is locked with a password. Save a copy without the password, and choose that.',
  pdfBroken: 'This PDF is damaged and cannot be read. Download or export it again.',
  pdfScanned:
    'This PDF holds no text that can be read: it is probably a scan. Run text recognition (OCR) on it, or choose another file.',
} as const;

export const problem = defineProblems(PROBLEMS);
