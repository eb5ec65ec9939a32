// How the tests start Chromium.
import { findProgram } from './programs.mjs';

/** Playwright turns these off, for its own needs and to stay off the network. Our list replaces its list. */
const OFF_FOR_PLAYWRIGHT = [
  'AimEnabled', 'AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints',
  'PaintHolding', 'PreconnectToSearch', 'SuppressFullscreenFromUnfocusedView', 'TcpPortRandomizationWin', 'ThirdPartyStoragePartitioning',
];
/** Every new profile would prepare the address bar's pop-ups and a spare process, which takes as long as a short test. */
const OFF_FOR_SPEED = ['SpareRendererForSitePerProcess', 'WebUIOmniboxAimPopup', 'WebUIOmniboxPopup'];

export const LAUNCH_OPTIONS = {
  executablePath: findProgram('CHROMIUM', 'chromium'),
  args: [`--disable-features=${[...OFF_FOR_PLAYWRIGHT, ...OFF_FOR_SPEED]}`],
};
