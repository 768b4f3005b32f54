type Block = readonly [first: string, prefixBits: number];

// IANA's special-purpose registries (RFC 6890), with multicast.
const SPECIAL_IPV4: Block[] = [
  ['0.0.0.0', 8],
  ['10.0.0.0', 8],
  ['100.64.0.0', 10],
  ['127.0.0.0', 8],
  ['169.254.0.0', 16],
  ['172.16.0.0', 12],
  ['192.0.0.0', 24],
  ['192.0.2.0', 24],
  ['192.88.99.0', 24],
  ['192.168.0.0', 16],
  ['198.18.0.0', 15],
  ['198.51.100.0', 24],
  ['203.0.113.0', 24],
  ['224.0.0.0', 3],
];
// Everything outside this block is special, which covers the mapped and translated forms of IPv4 addresses.
const GLOBAL_IPV6: Block = ['2000::', 3];
// Teredo and 6to4, which can wrap a private IPv4 address, and the blocks for documentation.
const SPECIAL_IPV6: Block[] = [
  ['2001::', 23],
  ['2001:db8::', 32],
  ['2002::', 16],
  ['3fff::', 20],
];

// Endings that are reserved for local use, or that routers and offices use without their being delegated.
const LOCAL_ENDING =
  /\.(localhost|localdomain6?|localnet|local|internal|intranet|intra|private|corp|home|lan|domain|workgroup|router|gateway|arpa|invalid|alt|onion|fritz\.box)$/;

const toBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

function ipv4Bits(address: string): string {
  return address.replace(/(\d+)\.?/g, (_: string, byte: string) => toBits(Number(byte), 8));
}

function ipv6Bits(address: string): string {
  const [head = '', tail = ''] = address
    .split('::')
    .map((side) => side.replace(/(\w+):?/g, (_: string, group: string) => toBits(Number.parseInt(group, 16), 16)));
  return head.padEnd(128 - tail.length, '0') + tail;
}

/** A host's name without the dots that may end it. */
export function bareHost(url: URL): string {
  return url.hostname.replace(/(?<!\.)\.+$/, '');
}

/**
 * Whether the host is, by its spelling alone, anything but a public one. The URL parser has already brought
 * octal, hexadecimal, shortened and full-width spellings of an address to one form.
 */
export function isLocalHost(url: URL): boolean {
  // With two final dots the parser takes an address for a name, so it is given the host again without them.
  const host = URL.parse(`http://${bareHost(url)}`)?.hostname ?? '';
  const within = (bitsOf: (address: string) => string, address: string, blocks: Block[]): boolean =>
    blocks.some(([first, prefixBits]) => bitsOf(address).startsWith(bitsOf(first).slice(0, prefixBits)));

  if (host.startsWith('[')) {
    const address = host.slice(1, -1);
    return !within(ipv6Bits, address, [GLOBAL_IPV6]) || within(ipv6Bits, address, SPECIAL_IPV6);
  }
  if (/^[\d.]+$/.test(host)) return within(ipv4Bits, host, SPECIAL_IPV4);
  return !host.includes('.') || LOCAL_ENDING.test(host);
}
