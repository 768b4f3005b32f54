export type ProblemDetails = Readonly<Record<string, string | number>>;

/** A refusal that names its cause. `code` and `details` let an interface say it in another language. */
export class ListkinError extends Error {
  override readonly name = 'ListkinError';
  readonly code: string;
  readonly details: ProblemDetails;

  constructor(code: string, message: string, details: ProblemDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Replaces each `{name}` in one pass, so that a value holding braces stays as it is. */
export function fillTemplate(template: string, details: ProblemDetails, locale = 'en'): string {
  return template.replace(/\{(\w+)\}/g, (placeholder: string, name: string) => {
    const value = details[name];
    return typeof value === 'number' ? value.toLocaleString(locale) : (value ?? placeholder);
  });
}

/** Turns a table of English templates into a function that makes their errors. */
export function defineProblems<Code extends string>(
  templates: Readonly<Record<Code, string>>,
): (code: Code, details?: ProblemDetails) => ListkinError {
  return (code, details = {}) => new ListkinError(code, fillTemplate(templates[code], details), details);
}
