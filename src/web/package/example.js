// node example.js: freezes the shallow water of a generated world, builds a keep, and saves a picture.
import { writeFileSync } from 'node:fs';
import { start } from 'terrac';

const terrac = await start();
terrac.addFile('winter.cfg', '{NEW:BASE Ww frozen/ice}');
terrac.open({ sources: { rules: ['winter.cfg'] }, map: { seed: 7, width: 30, height: 20 } });

const changed = terrac.setHex({ x: 15, y: 10 }, 'Kh');
console.log(`The keep changed ${changed.length} hexes.`);

// In a browser, this goes on a canvas as: new ImageData(pixels.data, pixels.width)
const pixels = terrac.draw(terrac.ask('hex', { x: 15, y: 10 }).box);
console.log(`Its box has ${pixels.width} by ${pixels.height} pixels.`);

writeFileSync('world.png', terrac.ask('png', {}).bytes);
