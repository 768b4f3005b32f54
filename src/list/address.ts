/** The URL, if it is an http or https one: nothing else is ever followed or made a link. */
export function webUrl(address: string | undefined, base?: string): URL | undefined {
  if (address === undefined) return undefined;
  const url = URL.parse(address, base);
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

/** The host without `www.`, or '' for a list that came from no web page. */
export function siteOf(link: string): string {
  return webUrl(link)?.hostname.replace(/^www\./, '') ?? '';
}
