import { step, SUPPLY, words, type KitOutput } from 'siegeworks/kit';
import type { House } from './motor/house.ts';
import { drawWiring } from './motor/wiring.ts';

function motorSteps(house: House): KitOutput {
  const { drop, hasKnob, seconds } = house;
  const seated = drop > 0 ? `stands ${words.length(drop)} below` : 'is level with';
  return [
    step(
      'Fit the motor',
      `Push the motor down through its clamp and the turntable, shaft first, until the face of its gearbox ${seated} the turntable’s underside. Fix it with a little epoxy at the clamp, well away from its open gears. Glue the pinion on the shaft, flat to flat, with one sheet’s thickness between it and the turntable: the spare pinion makes a gauge. Never force the shaft round.`,
      { id: 'motor', buildsOn: ['head'], supplies: ['Epoxy glue'] },
    ),
    step(
      'Fit the button and the cells',
      `Drop the button through the roof, leads first${hasKnob ? '. Pull the cap off the speed knob, pass its thread out through the round hole in the right cheek, and put the cap back' : ''}. Fix ${hasKnob ? 'each' : 'it'} with its nut, or with glue if the thread is too short. Stick the empty cell holder to the outside of the back wall, leads upward.`,
      { id: 'controls', buildsOn: ['motor'], supplies: ['Double-sided foam tape'] },
    ),
    step(
      'Wire it up',
      `Leave the cells out. Bare 10 mm of each lead, and make the numbered joints. No bare wire may touch another. Tuck the leads between the cheeks, away from the holes that the tower’s post will pass through. Put the cells in${hasKnob ? ', turn the knob fully up' : ''} and press the button: the pinion should turn slowly. If it does not, or anything grows warm, take the cells out and check each joint.`,
      {
        id: 'wiring',
        drawing: drawWiring(house),
        supplies: ['Wire strippers and insulating tape', ...(hasKnob ? ['A small screwdriver'] : [])],
      },
    ),
    step(
      'Fit the lamp',
      `Rub candle wax on the post and on both faces of the washer. Lower the head over the post until the pinion drops into the gallery’s teeth. Set the torch to its widest beam and drop it through the collars, lens first. If it is loose, wind tape round it. Press the button to start the lamp, and again to stop it. It should go clockwise: if not, swap the motor’s leads. ${hasKnob ? `Set the knob so that the beam crosses three outer tiles in ${words.number(seconds / 6, 1)} s. ` : ''}Never twist the head by hand, which would strip the pinion: lift it first. Take the cells out to store it.`,
      { id: 'lamp', buildsOn: ['tower', 'controls'], seenFrom: 45, supplies: [SUPPLY.wax, SUPPLY.tape] },
    ),
  ];
}

export function lighthouseSteps(house: House | undefined): KitOutput {
  return [
    step(
      'Raise the tower',
      `Glue every joint, with the base on a flat table. Rib 1 has rocks at its foot and no notch in its bottom edge. Stand it in the base. Slide rib 2 down into it at right angles, until its tabs enter the base too. Add the other ribs in order, wide end down, each at right angles to the one before. The top of the tower ends in a cross-shaped post. Press the gallery, which is the ${house ? 'large gear' : 'round platform'}, down over that post, and wipe all glue off both.${house ? ' When it is dry, drop the thrust washer over the post. That stays loose.' : ''}`,
      { id: 'tower', supplies: [SUPPLY.glue] },
    ),
    step(
      'Build the head',
      `The head is the part that turns and holds the torch. Its two large sides are the cheeks. Lay one on the table, scored side down, and find the drawing “Slots of the head”, which names each slot. Starting at the low end of the sloping row of slots, glue these in it: the mask, the two hood panels, the seat and the two collars. The seat is like a collar, but has a smaller hole. Turn the mask so that the wide end of its opening points away from the lantern’s windows. Add the upper bearing${house ? ', the roof, the motor’s clamp and the back wall' : ', in the level slot'}. Glue the other cheek on top, scored side up, and then both cheeks into the turntable.`,
      { id: 'head', supplies: [SUPPLY.glue] },
    ),
    house
      ? motorSteps(house)
      : step(
          'Fit the lamp',
          'Rub candle wax on the post and the gallery, and lower the head over the post. Set the torch to its widest beam and drop it through the collars, lens first. If it is loose, wind tape round it until it sits straight. To turn the head, hold the foot of the tower with one hand and twist the knob on the roof with the other.',
          { id: 'lamp', buildsOn: ['tower', 'head'], supplies: [SUPPLY.wax, SUPPLY.tape] },
        ),
  ];
}
