/* global L, width, height, deepest, ending */
const map = L.map('map', {crs: L.CRS.Simple, maxZoom: deepest + 2,
                          attributionControl: false});
const at = (x, y) => map.unproject([x, y], deepest);
// A level's size is rounded, so it may have no tile for its last fraction of a pixel.
const Tiles = L.TileLayer.extend({
  getTileUrl(tile) {
    const has = (number, side) => number >= 0 &&
      number * 256 < Math.max(1, Math.round(side * 2 ** (tile.z - deepest)));
    return has(tile.x, width) && has(tile.y, height)
      ? `${tile.z}/${tile.x}/${tile.y}.${ending}` : L.Util.emptyImageUrl;
  }
});
const bounds = L.latLngBounds(at(0, 0), at(width, height));
new Tiles('', {bounds, maxNativeZoom: deepest, maxZoom: deepest + 2}).addTo(map);
map.setMaxBounds(bounds.pad(0.5));
// The address holds the view, as #LEVEL/X/Y, so that it can be passed on.
const view = /^#(\d+)\/(-?\d+)\/(-?\d+)$/.exec(location.hash);
if (view) map.setView(at(+view[2], +view[3]), +view[1]);
else map.fitBounds(bounds, {maxZoom: deepest});
map.on('moveend', () => {
  const middle = map.project(map.getCenter(), deepest).round();
  history.replaceState(null, '', `#${map.getZoom()}/${middle.x}/${middle.y}`);
});
