import { words, type Migration } from 'siegeworks/kit';

type Values = Parameters<Migration>[0]['values'];

const REMOVED = ['cannon.ballPath', 'cannon.fittings'];
/** Where these were not typed they followed the old drawing, and must follow the new one. */
const FOLLOW_THE_DRAWING = ['plunger.mass', 'cannon.wheelDiameter', 'cannon.trailLength'];
const RECUT = 'Cut all of a cannon from one version’s files. One that you have already built needs no change.';

function theRest({ 'box.style': box = 'none' }: Values): string {
  return `All other parts are as they were${box === 'none' ? '' : ', but for the box, which makes room for the cannons'}.`;
}

function turnedChanges(format: number, values: Values): string {
  const isPrinted = values['cannon.barrel'] === 'printed';
  const gains = [
    ...(!isPrinted && (format === 1 || values['cannon.ballPath'] === 'rings') ? ['a rail for the ball'] : []),
    ...(format === 1 || values['cannon.fittings'] === false ? ['sights', 'a heading pointer', 'badges'] : []),
    'a rubber stop',
    'a firing hook',
    'room for more shims',
  ];
  const changed = `${isPrinted ? 'printed barrels' : 'rings, rails'}, cradle plates, gauges, plungers, cheeks, wheels, axles and decks`;
  return `The cannons have been mended. They gain ${words.list(gains)}, and their carriages are now glued. These parts have changed: the ${changed}.`;
}

/** Both cannons were redrawn after format 2, since they bound or came loose with ordinary errors in sheet and kerf. */
export const redrawCannons: Migration = ({ format, values }) => {
  const isLatched = values['cannon.action'] === 'latched';
  // The tags, and whatever was weighed, are still those of the cannons that exist.
  const isBuilt = Boolean(values['cannon.built']);
  const { 'plunger.mass': weighed, 'cannon.drawStop': stop } = values;
  const dropsMass = typeof weighed === 'number' && !isBuilt;
  const untyped = [...FOLLOW_THE_DRAWING, ...(isLatched ? ['cannon.drawStop', 'cannon.drawStep'] : [])].filter(
    (key) => (values[key] ?? null) === null,
  );
  const sentences = [
    isLatched
      ? 'This project now has the new latched cannon, of 18 pieces with a guided spring and a rubber stop. Every part of the cannons and their carriages has changed.'
      : turnedChanges(format, values),
    !isBuilt && 'So have the range tags’ settings.',
    theRest(values),
    dropsMass &&
      `The plunger mass that you typed, ${words.number(weighed, 2)} g, was the old plunger’s, and no longer applies.`,
    isLatched &&
      !isBuilt &&
      typeof stop === 'number' &&
      `Your draw stop of ${words.length(stop)} is kept, but was chosen for the old plunger. Clear it to get one that suits the new.`,
  ];
  return {
    remove: REMOVED,
    set: Object.fromEntries([...untyped, ...(dropsMass ? ['plunger.mass'] : [])].map((key) => [key, null])),
    notice: { message: sentences.filter(Boolean).join(' '), remedy: RECUT },
  };
};
