import { expect, test, vi } from 'vitest';
import { ensureBrowser } from '../../../scripts/browsers/ensure.ts';

const hostWith = (programs, overrides = {}) => ({
  platform: 'linux',
  env: { PATH: '/home/me/bin:/bin' },
  home: '/home/me',
  isRootOnDebian: false,
  isProgram: (path) => programs.includes(path),
  installPackage: vi.fn(),
  findDownloaded: async () => undefined,
  download: vi.fn(async (name) => `/cache/${name}`),
  say: vi.fn(),
  ...overrides,
});

test('the setting wins over an installed browser', async () => {
  const host = hostWith(['/mine/chrome', '/usr/bin/chromium'], { env: { CHROME_PATH: '/mine/chrome' } });
  expect(await ensureBrowser('chromium', host)).toBe('/mine/chrome');
});

test('a setting that names no program is an error', async () => {
  const host = hostWith(['/usr/bin/firefox'], { env: { FIREFOX_PATH: '/typo' } });
  await expect(ensureBrowser('firefox', host)).rejects.toThrow('FIREFOX_PATH is "/typo"');
});

test.each([
  ['linux', { PATH: '/home/me/bin' }, '/home/me/bin/firefox'],
  ['linux', {}, '/usr/bin/firefox-esr'],
  ['darwin', {}, '/home/me/Applications/Firefox.app/Contents/MacOS/firefox'],
  ['win32', { PROGRAMFILES: 'C:\\Program Files' }, 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
])('on %s with %o the browser is found at %s', async (platform, env, path) => {
  expect(await ensureBrowser('firefox', hostWith([path], { platform, env }))).toBe(path);
});

test('root on Debian is told, and gets the package', async () => {
  const host = hostWith([], { isRootOnDebian: true });
  expect(await ensureBrowser('firefox', host)).toBe('/usr/bin/firefox-esr');
  expect(host.say).toHaveBeenCalledWith(expect.stringContaining('Firefox was not found'));
  expect(host.installPackage).toHaveBeenCalledWith('firefox-esr');
  expect(host.download).not.toHaveBeenCalled();
});

test('anyone else gets a download, and the system is left alone', async () => {
  const host = hostWith([]);
  expect(await ensureBrowser('chromium', host)).toBe('/cache/chromium');
  expect(host.installPackage).not.toHaveBeenCalled();
});

test('an earlier download is used again', async () => {
  expect(await ensureBrowser('chromium', hostWith([], { findDownloaded: async () => '/old' }))).toBe('/old');
});

test('a failed download says why and what to do', async () => {
  const host = hostWith([], { download: () => Promise.reject(new Error('offline')) });
  await expect(ensureBrowser('chromium', host)).rejects.toThrow(/\(offline\)\. Install it, or set CHROME_PATH/);
});
