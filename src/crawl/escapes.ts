/** One spelling for percent escapes (RFC 3986, 6.2.2): `%7e` becomes `~`, and `%2f` becomes `%2F`. */
export function decodeUnreserved(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped: string) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}
