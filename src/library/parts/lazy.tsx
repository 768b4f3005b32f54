import type { ComponentType, JSX } from 'preact';
import { WorkStatus } from '../../ui/feedback.tsx';
import { t } from '../../ui/i18n.ts';
import { useWork } from '../../ui/use-work.ts';

/** A view whose code is loaded when it is first shown, so that the library opens without it. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props: Props): JSX.Element => {
    const loaded = useWork(load, []);
    const View = loaded.value;
    return View ? <View {...props} /> : <WorkStatus work={loaded} label={t('loading')} />;
  };
}
