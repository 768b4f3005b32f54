import { posix, win32 } from 'node:path';
import { type BrowserName, type Host, thisHost } from './host.ts';

const BROWSERS = {
  chromium: {
    label: 'Chromium or Chrome',
    setting: 'CHROME_PATH',
    debianPackage: 'chromium',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    linux: ['/opt/google/chrome/chrome'],
    macOs: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
    windows: ['Chromium/Application/chrome.exe', 'Google/Chrome/Application/chrome.exe'],
  },
  firefox: {
    label: 'Firefox',
    setting: 'FIREFOX_PATH',
    debianPackage: 'firefox-esr',
    commands: ['firefox-esr', 'firefox'],
    linux: ['/opt/firefox/firefox'],
    macOs: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  },
} as const;

function usualPlaces(name: BrowserName, { platform, env, home }: Host): string[] {
  const { commands, linux, macOs, windows } = BROWSERS[name];
  const { join, delimiter } = platform === 'win32' ? win32 : posix;
  const under = (folders: (string | undefined)[], files: readonly string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
  const path = env.PATH?.split(delimiter) ?? [];

  if (platform === 'win32') {
    const programs = commands.map((command) => `${command}.exe`);
    return [
      ...under(path, programs),
      ...under([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windows),
    ];
  }
  if (platform === 'darwin') {
    return [...under(path, commands), ...under(['/Applications', join(home, 'Applications')], macOs)];
  }
  return [...under([...path, '/usr/bin', '/snap/bin'], commands), ...linux];
}

async function getBrowser(name: BrowserName, host: Host): Promise<string> {
  const { label, debianPackage } = BROWSERS[name];
  if (!host.isRootOnDebian) {
    host.say(`${label} was not found. Downloading it into .cache/browsers; the system is left as it is.`);
    return host.download(name);
  }
  host.say(`${label} was not found. Installing Debian's ${debianPackage} package.`);
  host.installPackage(debianPackage);
  return `/usr/bin/${debianPackage}`;
}

/** The path of the browser's program, which is installed or downloaded first if there is none. */
export async function ensureBrowser(name: BrowserName, host: Host = thisHost): Promise<string> {
  const { label, setting } = BROWSERS[name];
  const chosen = host.env[setting];
  if (chosen) {
    if (host.isProgram(chosen)) return chosen;
    throw new Error(`${setting} is "${chosen}", which is not a program. Correct it or unset it.`);
  }

  const found = usualPlaces(name, host).find(host.isProgram) ?? (await host.findDownloaded(name));
  if (found) return found;

  try {
    return await getBrowser(name, host);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Could not get ${label} (${reason}). Install it, or set ${setting} to its program.`, { cause });
  }
}
