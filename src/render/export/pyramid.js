// Pans and zooms a pyramid, and names the hex under the pointer. Users' text is written by
// textContent only. A point is a pixel of the deepest level, unless its name says "full".
/* global L, width, height, deepest, ending, board */
const map = L.map('map', {crs: L.CRS.Simple, attributionControl: false});
/** @type {(x: number, y: number) => L.LatLng} */
const at = (x, y) => map.unproject([x, y], deepest);
const bounds = L.latLngBounds(at(0, 0), at(width, height));

/** @param {{x: number, y: number, z: number}} tile */
function getTileUrl(tile) {
  // A level's size is rounded, so it may have no tile for its last fraction of a pixel.
  /** @type {(number: number, side: number) => boolean} */
  const has = (number, side) => number >= 0 &&
    number * 256 < Math.max(1, Math.round(side * 2 ** (tile.z - deepest)));
  return has(tile.x, width) && has(tile.y, height)
    ? `${tile.z}/${tile.x}/${tile.y}.${ending}` : L.Util.emptyImageUrl;
}

const showsWhole = () => map.getZoom() <= map.getMinZoom();

// The farthest zoom is the one at which the whole map fills the window. Nearer ones are whole
// levels, whose pixels are exact.
/** @param {boolean} shouldShowWhole */
function fitWindow(shouldShowWhole) {
  const size = map.getSize();
  const filling = deepest + Math.log2(Math.min((size.x || 1) / width, (size.y || 1) / height));
  Object.assign(map.options, {minZoom: filling, maxZoom: Math.max(deepest + 2, filling)});
  if (!shouldShowWhole && map.getZoom() > filling) return;
  map.options.zoomSnap = 0;
  map.setView(bounds.getCenter(), filling, {reset: true});
  map.options.zoomSnap = 1;
}

// The address holds the view, as #LEVEL/X/Y, so that it can be passed on.
function followAddress() {
  const view = /^#(-?\d+)\/(-?\d+)\/(-?\d+)$/.exec(location.hash);
  fitWindow(true);
  if (view) map.setView(at(+view[2], +view[3]), +view[1], {reset: true});
}

function updateAddress() {
  const middle = map.project(map.getCenter(), deepest).round();
  const view = `#${Math.round(map.getZoom())}/${middle.x}/${middle.y}`;
  history.replaceState(null, '', showsWhole() ? location.pathname : view);
}

/** @type {(x: number, y: number) => number[]} */
const fullMiddle = (x, y) => [54 * x + 9, 72 * y + (x % 2 ? 0 : 36)];
const scaleX = width / board.fullWidth, scaleY = height / board.fullHeight;

/** @param {L.LatLng} place */
function hexAt(place) {
  const point = map.project(place, deepest), fullX = point.x / scaleX, fullY = point.y / scaleY;
  if (!bounds.contains(place)) return null;
  for (const x of [Math.floor((fullX - 9) / 54), Math.ceil((fullX - 9) / 54)]) {
    const y = Math.round((fullY - fullMiddle(x, 0)[1]) / 72), [left, top] = fullMiddle(x, y);
    const isOnMap = x >= 0 && y >= 0 && x < board.columns && y < board.rows;
    if (isOnMap && Math.abs(fullX - left) + Math.abs(fullY - top) / 2 <= 36) return {x, y};
  }
  return null;
}

/** @param {{x: number, y: number}} hex */
function cornersOf(hex) {
  const [x, y] = fullMiddle(hex.x, hex.y);
  return [[-36, 0], [-18, -36], [18, -36], [36, 0], [18, 36], [-18, 36]]
    .map(([across, down]) => at((x + across) * scaleX, (y + down) * scaleY));
}

async function unpackCells() {
  const bytes = Uint8Array.from(atob(board.cells), letter => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint16Array(await new Response(stream).arrayBuffer());
}

const cells = unpackCells();
const outline = L.polygon([], {color: '#fff', weight: 2, fill: false, interactive: false});
const caption = /** @type {HTMLElement} */ (document.getElementById('hex'));

/** @param {{x: number, y: number} | null} hex */
async function nameHex(hex) {
  const numbers = await cells;
  const terrain = hex && board.terrains[numbers[hex.y * board.columns + hex.x]];
  const words = hex && terrain ? [`${hex.x},${hex.y}`, terrain.name, terrain.code] : [];
  caption.textContent = words.filter(Boolean).join(' · ');
  outline.setLatLngs(hex ? cornersOf(hex) : []);
}

map.on('zoom viewreset',
  () => document.body.classList.toggle('between-levels', map.getZoom() % 1 !== 0));
const Tiles = L.TileLayer.extend({getTileUrl});
followAddress();
map.addLayer(new Tiles('', {bounds, minZoom: -30, maxZoom: 60, minNativeZoom: 0,
  maxNativeZoom: deepest}));
map.addLayer(outline);
map.setMaxBounds(bounds.pad(0.5));
map.on('moveend', updateAddress);
map.on('resize', () => fitWindow(showsWhole()));
map.on('mousemove click', event => nameHex(hexAt(event.latlng)));
map.on('mouseout', () => nameHex(null));
addEventListener('hashchange', followAddress);
