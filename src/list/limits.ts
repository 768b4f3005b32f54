const MEGABYTE = 1_000_000;

/** Past any of these comes a refusal that names it, and nothing is changed. */
export const LIMITS = {
  linesInList: 50_000,
  charactersInElement: 100_000,
  elementsOnPage: 500_000,
  importedFileBytes: 500 * MEGABYTE,
  xmlDepth: 64,
  examplePdfBytes: 50 * MEGABYTE,
  fetchedPageBytes: 10 * MEGABYTE,
} as const;
