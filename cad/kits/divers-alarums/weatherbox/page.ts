import { SCRIPT } from './script.generated.ts';
import { STYLE } from './style.ts';

export const LONGEST_TURN_SECONDS = 600;

export interface Settings {
  readonly title: string;
  /** The chance of each weather after a press. They sum to 1. */
  readonly odds: { readonly sunny: number; readonly cloudy: number; readonly stormy: number };
  /** The chance that a press changes the wind. */
  readonly windChange: number;
  readonly stormIsDark: boolean;
  readonly hasMotor: boolean;
  /** For one turn of the lamp; 0 if it stands still. */
  readonly turnSeconds: number;
}

const CLOUD =
  'M-19 12 a10.5 10.5 0 0 1 -1.5 -20.9 a15.5 15.5 0 0 1 29.5 -5 a10 10 0 0 1 11.5 7 a9.5 9.5 0 0 1 -1 18.9 Z';

function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function around(count: number, draw: (angle: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw((360 / count) * index, index)).join('');
}

/** A compass of the six ways across a tile, with the sky in its middle. */
function dial(): string {
  const points = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];
  return `<svg id="dial" viewBox="-105 -105 210 210" aria-hidden="true">
<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="88">
<stop offset="0.45" stop-color="#5c3f14"/><stop offset="1" stop-color="#1f1405"/></radialGradient>
<path id="beam" d="M0 0 L-44 -76.2 A88 88 0 0 1 44 -76.2 Z"/>
<g class="faint"><circle r="88"/><circle r="83"/>
${around(36, (angle) => `<path d="M0 -83 V-88" transform="rotate(${angle})"/>`)}
${around(6, (angle) => `<path d="M0 -44 V-83" transform="rotate(${angle + 30})"/>`)}</g>
${around(6, (angle, index) => `<text transform="rotate(${angle}) translate(0 -98) rotate(${-angle})">${points[index]}</text>`)}
<g id="arrow"><path d="M0 -81 L14 -55 L3 -59 V-40 H-3 V-59 L-14 -55 Z M-2 40 H2 V52 L8 59 V75 L0 67 L-8 75 V59 L-2 52 Z"/></g>
<circle class="solid faint" r="43"/>
<g class="sky sunny"><circle r="15"/>
${around(12, (angle, index) => `<path d="${index % 2 ? 'M0 -21 V-28' : 'M0 -21 q-3 -3.5 0 -7 t0 -7'}" transform="rotate(${angle})"/>`)}</g>
<g class="sky cloudy"><path d="${CLOUD}" transform="translate(11 -11) scale(0.66)"/>
<path class="solid" d="${CLOUD}" transform="translate(-2 6)"/></g>
<g class="sky stormy"><path d="${CLOUD}" transform="translate(0 -6)"/>
<path class="solid" d="M1 -5 L-8 15 H-1 L-4 32 L10 9 H2 L8 -5 Z"/><path d="M-14 13 l-3 9 M-21 13 l-2 6 M18 13 l-3 9 M12 21 l-2 6"/></g>
</svg>`;
}

/** The Weatherbox: one page that needs, and may fetch, nothing else. */
export function weatherboxPage({ title, ...play }: Settings): string {
  const odds = Object.entries(play.odds).map(([weather, chance]) => `${weather} ${Math.round(chance * 100)}%`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#000000">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body data-weather="sunny">
<main>
<h1>${escapeHtml(title)}</h1>
<noscript>This viewer does not run the Weatherbox. Open the page in a web browser.</noscript>
${dial()}
<div role="status">
<p id="weather">Sunny</p>
<p id="wind"></p>
<p id="news"></p>
<p id="lights"><strong id="room"></strong><span id="lamp"></span></p>
</div>
<button id="press">Press for weather</button>
</main>
<details>
<summary>Settings</summary>
<p${play.hasMotor ? ' hidden' : ''}><label>Seconds for a turn of the lamp<input id="seconds" type="number" min="0" max="${LONGEST_TURN_SECONDS}" step="any" required></label><br>At 0 it stands still.</p>
<div>
<button id="dim" aria-pressed="false">Dimmer</button>
<button${play.hasMotor ? ' hidden' : ''} id="chime" aria-pressed="false">Chime each sixth</button>
<button id="restart">New game</button>
</div>
<p>Each press: ${odds.join(', ')}. The wind changes ${Math.round(play.windChange * 100)}% of the time.</p>
<p>Divers Alarums is a game by Scurra.</p>
</details>
<script id="settings" type="application/json">${JSON.stringify(play)}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
