// What pyramid.html defines for pyramid.js.
declare const width: number, height: number, deepest: number, ending: string;
declare const board: {
  columns: number; rows: number; // with the border
  fullWidth: number; fullHeight: number; // of the picture before any --scale
  terrains: { code: string; name: string }[];
  cells: string; // row by row, 16 bits each, as numbers of `terrains`; deflated, in base64
};
