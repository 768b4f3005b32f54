import { type JSX, render } from 'preact';
import { t } from './i18n.ts';
import './page.css';

export function startPage(app: JSX.Element): void {
  document.documentElement.lang = t('languageCode');
  render(app, document.body);
}

export function Logo(): JSX.Element {
  return <img src="/icons/icon.svg" alt="" width="24" height="24" />;
}
