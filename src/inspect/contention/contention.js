// Explains the hex that the address names, as #X,Y. Users' text is written by textContent only.
/* global columns, rows */
const map = /** @type {SVGSVGElement} */ (document.querySelector('svg'));
const answer = /** @type {HTMLElement} */ (document.getElementById('answer'));
const outline = /** @type {Element} */ (document.getElementById('chosen'));
/** @type {Record<string, number[] | undefined>} */
const steps = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
/** @type {(x: number, y: number) => number[]} */
const middle = (x, y) => [54 * x + 9, 72 * y + (x % 2 ? 0 : 36)];
/** @type {(x: number, y: number) => boolean} */
const onMap = (x, y) => x >= 0 && y >= 0 && x < columns.length && y < rows;
const chosen = () => (/^#(\d+),(\d+)$/.exec(location.hash) || [0, -1, -1])
  .slice(1).map(Number);
/** @param {string} text */
async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), c => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return (await new Response(stream).text()).split('\f');
}
async function show() {
  const [x, y] = chosen(), asked = location.hash;
  if (!onMap(x, y)) return;
  outline.setAttribute('d', `M${middle(x, y)}m-36 0l18-36h36l18 36l-18 36h-36z`);
  outline.scrollIntoView({block: 'nearest', inline: 'nearest'});
  const text = (await unpack(columns[x]))[y];
  if (asked !== location.hash) return;
  answer.textContent = text;
  answer.parentElement?.scrollTo(0, 0);
}
map.addEventListener('click', event => {
  const at = new DOMPoint(event.clientX, event.clientY)
    .matrixTransform(map.getScreenCTM()?.inverse());
  for (let x = Math.floor(at.x / 54) - 1; x <= at.x / 54 + 1; x++) {
    const y = Math.round((at.y - middle(x, 0)[1]) / 72), [left, top] = middle(x, y);
    if (onMap(x, y) && Math.abs(at.x - left) + Math.abs(at.y - top) / 2 <= 36)
      location.hash = `${x},${y}`;
  }
});
addEventListener('keydown', event => {
  const step = steps[event.key], [x, y] = chosen();
  if (!step || event.altKey || x < 0 || !onMap(x + step[0], y + step[1])) return;
  event.preventDefault();
  location.replace(`#${x + step[0]},${y + step[1]}`);
});
addEventListener('hashchange', show);
show();
