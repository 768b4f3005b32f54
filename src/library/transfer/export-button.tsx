import type { JSX } from 'preact';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { Dialog, type DialogProps, useDialog } from '../parts/dialog.tsx';
import { useLibrary } from '../shell/library.ts';
import { useExportForm } from './export-form.tsx';
import type { ExportSource } from './export-source.ts';

function ExportDialog({ source, onClose }: DialogProps & { source: ExportSource }): JSX.Element {
  const { perform } = useLibrary();
  const { fields, action, start } = useExportForm(source, 'csv');
  const { spreadsheetText } = source;
  const copy = (text: Promise<string>): void => {
    onClose();
    void perform(async () => navigator.clipboard.writeText(await text).then(() => t('copied')));
  };
  const copyButton = spreadsheetText && (
    <button type="button" onClick={() => copy(spreadsheetText())}>
      <Icon name="copy" /> {t('copyForSpreadsheet')}
    </button>
  );
  return (
    <Dialog title={t('export')} action={action} extra={copyButton} onSubmit={start} onClose={onClose}>
      {fields}
    </Dialog>
  );
}

export function ExportButton({ source }: { source(): ExportSource }): JSX.Element {
  const [dialog, openDialog] = useDialog();
  return (
    <>
      <button type="button" onClick={() => openDialog((props) => <ExportDialog {...props} source={source()} />)}>
        <Icon name="download" /> {t('export')}
      </button>
      {dialog}
    </>
  );
}
