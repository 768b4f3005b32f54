import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EmptyState } from '../../ui/feedback.tsx';
import { t } from '../../ui/i18n.ts';
import { Heading } from '../parts/heading.tsx';
import { FileCard } from './file-card.tsx';
import { takeFiles } from './file-drop.ts';
import './transfer.css';

export function ImportView(): JSX.Element {
  const [files, setFiles] = useState<File[]>([]);
  const [finished, setFinished] = useState(0);
  const picker = useRef<HTMLInputElement>(null);
  const add = (more: File[]): void => setFiles((before) => [...before, ...more]);
  useEffect(() => takeFiles(add), []);
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    add([...(input.files ?? [])]);
    // Or choosing the same file again would fire no event.
    input.value = '';
  }
  return (
    <>
      <Heading title={t('import')} />
      <div class="card drop-zone">
        <EmptyState icon="upload" title={t('dropTitle')} text={t('dropText')}>
          <button type="button" class="primary" onClick={() => picker.current?.click()}>
            {t('chooseFiles')}
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            accept=".xml,.json,.csv,.tsv,.tab,.txt,.md,text/*"
            onChange={pick}
          />
        </EmptyState>
      </div>
      {files.map((file, at) => (
        <FileCard key={at} file={file} isWaiting={at > finished} onFinished={() => setFinished(at + 1)} />
      ))}
    </>
  );
}
