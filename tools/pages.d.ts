// For tsc: what the scripts of the pages use and do not define.

// TypeScript 4 does not know this part of browsers.
declare const DecompressionStream: new (format: string) => TransformStream<Uint8Array, Uint8Array>;

// The part of Leaflet that we call. Debian has no package of its types.
declare namespace L {
  interface LatLng { lat: number; lng: number }
  interface Point { x: number; y: number; round(): Point }
  interface Bounds { contains(place: LatLng): boolean; getCenter(): LatLng; pad(share: number): Bounds }
  interface Layer { remove(): void }
  interface Polygon extends Layer { setLatLngs(corners: LatLng[]): void }
  interface Map {
    options: { minZoom: number; maxZoom: number; zoomSnap: number };
    addLayer(layer: Layer): void;
    getCenter(): LatLng;
    getMinZoom(): number;
    getSize(): Point;
    getZoom(): number;
    on(events: string, listener: (event: { latlng: LatLng }) => void): void;
    project(place: LatLng, zoom: number): Point;
    setMaxBounds(bounds: Bounds): void;
    setView(middle: LatLng, zoom: number, options: { reset: boolean }): void;
    unproject(point: [number, number], zoom: number): LatLng;
  }
  const CRS: { Simple: object };
  const TileLayer: { extend(methods: object): new (address: string, options: object) => Layer };
  const Util: { emptyImageUrl: string };
  function latLngBounds(corner: LatLng, opposite: LatLng): Bounds;
  function map(id: string, options: object): Map;
  function polygon(corners: LatLng[], options: object): Polygon;
}
