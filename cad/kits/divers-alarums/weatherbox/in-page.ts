// The Weatherbox's script, which runs on the player's phone. scripts/weatherbox.ts makes it text for the page.
/* oxlint-disable no-restricted-globals, no-restricted-properties */
import type { Settings } from './page.ts';

type Weather = keyof Settings['odds'];

interface Game {
  readonly weather: Weather;
  readonly wind: number;
  readonly dark: boolean;
  readonly switched: boolean;
  readonly presses: number;
  readonly news: string;
  readonly bearing: number;
  readonly since: number;
  readonly turnSeconds: number;
}

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const settings = JSON.parse(byId('settings').textContent) as Settings;
const secondsBox = byId('seconds') as HTMLInputElement;
const WINDS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];
const NAMES = { sunny: 'Sunny', cloudy: 'Cloudy', stormy: 'Stormy' };
const STORE = 'weatherbox ' + JSON.stringify(settings);
const pick = (count: number): number => Math.floor(Math.random() * count);

// The lamp's bearing is kept as of the moment 'since', so that it holds its place over a stop or a reload.
const newGame = (turnSeconds: number): Game => ({
  weather: 'sunny',
  wind: pick(6),
  dark: false,
  switched: false,
  presses: 0,
  news: 'Point N at a corner of the board.',
  bearing: 0,
  since: Date.now(),
  turnSeconds,
});

function restore(): Game | null {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? 'null') as Game | null;
  } catch {
    return null;
  }
}
function remember(): void {
  // Some phones refuse storage to a local file; the game then lasts as long as the page.
  try {
    sessionStorage.setItem(STORE, JSON.stringify(game));
  } catch {}
}

let game = restore() || newGame(settings.turnSeconds);
let arrowAngle = game.wind * 60;
let frame = 0;
let lastSixth: number | undefined;
let audio: AudioContext | undefined;

// The dial's beam paces a hand. It could not keep step with a motor.
const revolving = (): boolean => game.dark && game.turnSeconds > 0 && !settings.hasMotor;
const bearing = (): number => game.bearing + (revolving() ? (0.36 * (Date.now() - game.since)) / game.turnSeconds : 0);
const pressed = (id: string): boolean => byId(id).getAttribute('aria-pressed') === 'true';

function change(changes: Partial<Game>): void {
  game = { ...game, bearing: bearing() % 360, since: Date.now(), ...changes };
  remember();
  show();
}

function rollWeather(): Weather {
  const possible = Object.entries(settings.odds).filter(([, odds]) => odds > 0);
  let roll = Math.random();
  return (possible.find(([, odds]) => (roll -= odds) < 0) || possible[possible.length - 1]!)[0] as Weather;
}

function press(): void {
  const weather = rollWeather();
  const wind = Math.random() < settings.windChange ? (game.wind + 1 + pick(5)) % 6 : game.wind;
  const dark = weather === 'stormy' ? settings.stormIsDark || game.dark : weather === 'cloudy';
  const changed = [weather !== game.weather && 'weather', wind !== game.wind && 'wind'].filter(Boolean);
  const presses = game.presses + 1;
  const news = 'Press ' + presses + ': ' + (changed.length ? 'new ' + changed.join(' and ') : 'no change') + '.';
  change({ weather, wind, dark, presses, news, switched: dark !== game.dark });
  if (game.switched) navigator.vibrate?.([120, 80, 120]);
  stayAwake();
}

function stayAwake(): void {
  navigator.wakeLock?.request('screen').catch(() => {});
}

function tick(): void {
  audio = audio || new AudioContext();
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.frequency.value = 660;
  volume.gain.setValueAtTime(0.2, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

function sweep(): void {
  const angle = bearing() % 360;
  const sixth = Math.floor(angle / 60);
  byId('beam').setAttribute('transform', 'rotate(' + angle.toFixed(1) + ')');
  if (revolving() && sixth !== lastSixth && pressed('chime')) tick();
  lastSixth = sixth;
  cancelAnimationFrame(frame);
  if (revolving()) frame = requestAnimationFrame(sweep);
}

function describeLamp(): string {
  if (!settings.hasMotor) return revolving() ? 'Turn the lamp in step with the dial' : 'The lamp stands still';
  if (game.switched) return 'Press the lighthouse to ' + (game.dark ? 'start' : 'stop') + ' the lamp';
  return game.dark ? 'The lamp is turning' : 'The lamp stands still';
}

function show(): void {
  const state = game.dark ? 'off' : 'on';
  document.body.dataset.weather = game.weather;
  document.body.classList.toggle('revolving', revolving());
  // The arrow swings the short way round.
  arrowAngle += ((((game.wind * 60 - arrowAngle) % 360) + 540) % 360) - 180;
  byId('arrow').style.transform = 'rotate(' + arrowAngle + 'deg)';
  byId('weather').textContent = NAMES[game.weather];
  byId('wind').textContent =
    game.weather === 'stormy' ? 'Wind to the ' + WINDS[game.wind] + ': drift first' : 'Wind to the ' + WINDS[game.wind];
  byId('news').textContent = game.news;
  byId('lights').classList.toggle('switch', game.switched);
  byId('room').textContent = game.switched ? 'Switch the room lights ' + state : 'Room lights ' + state;
  byId('lamp').textContent = describeLamp();
  secondsBox.value = String(game.turnSeconds);
  sweep();
}

function onToggle(id: string, act: (on: boolean) => unknown): void {
  byId(id).addEventListener('click', () => {
    byId(id).setAttribute('aria-pressed', String(!pressed(id)));
    act(pressed(id));
  });
}

byId('press').addEventListener('click', press);
byId('restart').addEventListener('click', () => change(newGame(game.turnSeconds)));
secondsBox.addEventListener('change', () => {
  if (secondsBox.reportValidity()) change({ turnSeconds: secondsBox.valueAsNumber });
});
onToggle('dim', (on) => document.body.classList.toggle('dimmer', on));
// A browser lets sound start only from a tap.
onToggle('chime', (on) => on && tick());
document.addEventListener('visibilitychange', () => document.hidden || stayAwake());
remember();
show();
