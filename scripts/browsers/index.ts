export { ensureBrowser } from './ensure.ts';
export {
  FIREFOX_EXTENSION_ID,
  FIREFOX_EXTENSION_UUID,
  openFirefoxExtensionPage,
  triggerFirefoxAction,
} from './firefox.ts';
export { type LaunchOptions, launchChromium, launchFirefox } from './launch.ts';
export { type Routes, type Site, serve } from './serve.ts';
