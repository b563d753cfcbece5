import { error, type Get, type KitOutput } from 'siegeworks/kit';
import { lighthouseParams, weatherParams } from '../params.ts';
import { weatherboxPage } from './page.ts';

export function weatherbox(get: Get): KitOutput {
  const { sunny, cloudy, stormy, title, windChange, stormIsDark, lampTurn } = get(weatherParams);
  const total = sunny + cloudy + stormy;
  if (total === 0) {
    const message = 'The odds of sunny, cloudy and stormy weather are all 0, so the Weatherbox has nothing to choose.';
    return error(message, 'Give at least one of them odds above 0.', weatherParams.sunny);
  }
  const text = weatherboxPage({
    title: title.trim() || 'Weatherbox',
    odds: { sunny: sunny / total, cloudy: cloudy / total, stormy: stormy / total },
    windChange,
    stormIsDark,
    hasMotor: get(lighthouseParams.drive) === 'motor',
    turnSeconds: Number((60 * lampTurn).toFixed(3)),
  });
  const purpose = 'The Weatherbox, to open in a phone’s browser. It needs no network.';
  return { attachments: [{ kind: 'text', fileName: 'weatherbox.html', purpose, text }] };
}
