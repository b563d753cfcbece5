/** Amber on black: warm light spoils night vision least, and black pixels give off none. */
export const STYLE = `
:root { color-scheme: dark; --ink: #c08a3e; --soft: #9a6f34; --line: #4a3417; --glow: #1c1206; }
* { box-sizing: border-box; margin: 0; }
html { background: #000; }
body { color: var(--ink); font: 1rem/1.35 Georgia, 'Times New Roman', serif; text-align: center; }
body.dimmer { opacity: 0.55; }
main { display: flex; flex-direction: column; gap: 0.75rem; max-width: 30rem; height: 100vh; height: 100dvh;
  min-height: 33rem; margin: auto; padding: 1rem 1rem 3.4rem; }
h1 { color: var(--soft); font-size: 0.85rem; font-weight: normal; letter-spacing: 0.25em; text-transform: uppercase;
  overflow-wrap: anywhere; }
#dial { flex: 1; width: 100%; min-height: 0; fill: none; stroke: var(--ink); stroke-width: 1.6; stroke-linecap: round;
  stroke-linejoin: round; }
#dial text { fill: var(--soft); stroke: none; font-size: 9px; text-anchor: middle; dominant-baseline: central; }
.faint { stroke: var(--line); stroke-width: 0.8; }
.solid { fill: #000; }
#arrow { fill: var(--ink); stroke: none; transition: transform 0.9s ease-in-out; }
#beam { fill: url(#light); stroke: none; }
.sky, body:not(.revolving) #beam { display: none; }
[data-weather='sunny'] .sunny, [data-weather='cloudy'] .cloudy, [data-weather='stormy'] .stormy { display: inline; }
#weather { font-size: 2.6rem; line-height: 1.1; }
#wind { font-size: 1.15rem; }
#news { min-height: 1.35em; color: var(--soft); font-style: italic; }
#lights { margin-top: 0.6rem; padding: 0.55rem; border: solid var(--line); border-width: 1px 0; }
#lights strong, #lights span { display: block; }
#lights strong { font-size: 1.15rem; font-weight: normal; }
#lights span { color: var(--soft); font-size: 0.9rem; }
#lights.switch { border-color: var(--ink); background: var(--glow); }
#lights.switch strong { font-weight: bold; }
button, input { border: 1px solid var(--line); border-radius: 0.5rem; background: #000; color: inherit; font: inherit; }
button { min-height: 2.75rem; padding: 0 0.9rem; cursor: pointer; touch-action: manipulation; }
button:active, button[aria-pressed='true'] { border-color: var(--ink); background: var(--glow); }
:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px; }
#press { min-height: 4.25rem; border: 2px solid var(--soft); border-radius: 2.2rem; background: var(--glow);
  font-size: 1.3rem; }
summary { padding: 0.6rem; color: var(--soft); cursor: pointer; }
details { max-width: 30rem; margin: -3rem auto 0; padding: 0 1rem; }
details p { margin-bottom: 1rem; color: var(--soft); }
details div { display: flex; flex-wrap: wrap; gap: 0.5rem; justify-content: center; margin-bottom: 1rem; }
input { width: 5rem; min-height: 2.75rem; margin-left: 0.5rem; text-align: center; }
@media (prefers-reduced-motion: reduce) { #arrow { transition: none; } }
`;
