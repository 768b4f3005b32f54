// Every web page loads this script, so its few controls are plain DOM: Preact would be a seventh of its size.

type Child = Node | string | false | undefined;

/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) created.append(child);
  return created;
}

/** A handler that only a real click or key press runs: a page's script can make events, but not trusted ones. */
export function byUser<Kind extends Event>(action: (event: Kind) => unknown): (event: Kind) => void {
  return (event) => {
    if (event.isTrusted) void action(event);
  };
}

export interface Command {
  label: string;
  run(): unknown;
}

export function button(label: string, run: () => unknown, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick: byUser(() => run()) }, label);
}

export function checkbox(checked: boolean, onChange: (checked: boolean) => unknown): HTMLInputElement {
  const box: HTMLInputElement = element('input', {
    type: 'checkbox',
    checked,
    onchange: byUser(() => onChange(box.checked)),
  });
  return box;
}

const ICONS = {
  bookmark: 'M4 2.5h8v11l-4-3-4 3z',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  chevron: 'M4 6l4 4 4-4',
  close: 'M4 4l8 8M12 4l-8 8',
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const create = (tag: string): SVGElement => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const svg = create('svg');
  svg.ariaHidden = 'true';
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.appendChild(create('path')).setAttribute('d', ICONS[name]);
  return svg;
}

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  run: () => unknown,
  className: string,
): HTMLElement {
  const created = button('', run, className);
  created.ariaLabel = label;
  created.append(icon(name));
  return created;
}

export function setText(target: Element, text: string): void {
  // A live region would announce the same words again.
  if (target.textContent !== text) target.textContent = text;
}

/** Moves the focus to a control that is about to be shown, and gives it back when `signal` ends. */
export function borrowFocus(target: HTMLElement, signal: AbortSignal): void {
  const before = document.activeElement as HTMLElement | null;
  queueMicrotask(() => target.focus({ preventScroll: true }));
  signal.addEventListener('abort', () => before?.focus({ preventScroll: true }));
}
