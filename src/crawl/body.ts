import { evidentEncoding } from '../formats/encoding.ts';

// The HTML standard looks at 1,024 bytes, but browsers also honour a declaration further into the head.
const DECLARATION_BYTES = 65_536;

/** Reads at most `limit` bytes, and hangs up on the rest. */
export async function readBody(
  response: Response,
  limit: number,
  signal: AbortSignal,
): Promise<{ bytes: Uint8Array; isCut: boolean }> {
  const reader = response.body?.getReader();
  const cancelReading = (): void => void reader?.cancel().catch(() => undefined);
  signal.addEventListener('abort', cancelReading, { once: true });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  while (reader && size <= limit) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  cancelReading();
  const bytes = new Uint8Array(Math.min(size, limit));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk.subarray(0, limit - at), at);
    at += chunk.length;
  }
  return { bytes, isCut: size > limit };
}

function knownEncoding(label: string | undefined): string | undefined {
  try {
    return label ? new TextDecoder(label).encoding : undefined;
  } catch {
    return undefined;
  }
}

const charsetIn = (text: string): string | undefined =>
  knownEncoding(/\b(?:charset|encoding)\s*=\s*["']?\s*([\w.:-]+)/i.exec(text)?.[1]);

function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // As a stream: otherwise some versions of Node read Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = decodeAs('windows-1252', bytes.subarray(0, DECLARATION_BYTES)).replace(/<!--.*?(-->|$)/gs, '');
  const tags = head.match(/<meta\s[^<>]*/gi) ?? [];
  const declarations = tags.filter((tag) => /\shttp-equiv\s*=/i.test(tag) || !/\scontent\s*=/i.test(tag));
  const encoding = [...declarations, /^<\?xml[^>]*/.exec(head)?.[0] ?? ''].map(charsetIn).find(Boolean);
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  return encoding?.startsWith('utf-16') ? 'utf-8' : encoding;
}

/** Decodes by byte order mark, then header, then the page's own word. With none: UTF-8 if valid, else Windows-1252. */
export function decodeHtml(bytes: Uint8Array, contentType: string): string {
  const encoding = evidentEncoding(bytes) ?? charsetIn(contentType) ?? declaredEncoding(bytes);
  if (encoding) return decodeAs(encoding, bytes);
  try {
    return decodeAs('utf-8', bytes, true);
  } catch {
    return decodeAs('windows-1252', bytes);
  }
}
