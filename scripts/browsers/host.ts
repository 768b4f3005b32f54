import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

export type BrowserName = 'chromium' | 'firefox';

/** What finding or getting a browser needs from the computer. */
export interface Host {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
  isRootOnDebian: boolean;
  isProgram(path: string): boolean;
  installPackage(name: string): void;
  findDownloaded(browser: BrowserName): Promise<string | undefined>;
  download(browser: BrowserName): Promise<string>;
  say(message: string): void;
}

export const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
export const IS_ROOT = process.getuid?.() === 0;

const cacheDir = join(import.meta.dirname, '../../.cache/browsers');
const DOWNLOADS = { chromium: Browser.CHROME, firefox: Browser.FIREFOX };

export const thisHost: Host = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  // Ubuntu has /etc/debian_version too, but its browser packages are only stubs for snaps.
  isRootOnDebian: IS_ROOT && existsSync('/etc/debian_version') && !existsSync('/etc/dpkg/origins/ubuntu'),

  isProgram(path: string): boolean {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },

  installPackage(name: string): void {
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
  },

  async findDownloaded(name: BrowserName): Promise<string | undefined> {
    const downloaded = await getInstalledBrowsers({ cacheDir });
    return downloaded.find(({ browser }) => browser === DOWNLOADS[name])?.executablePath;
  },

  async download(name: BrowserName): Promise<string> {
    const browser = DOWNLOADS[name];
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error(`there is no build for ${process.platform} on ${process.arch}`);
    const buildId = await resolveBuildId(browser, platform, 'stable');
    return (await install({ browser, buildId, cacheDir, downloadProgressCallback: 'default' })).executablePath;
  },

  say: console.error,
};
