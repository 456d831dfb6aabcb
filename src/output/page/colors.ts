/** Okabe and Ito's colors, which color-blind readers can tell apart. page.css has them for a light page and a dark one. */
export const SERIES_COLORS = [1, 2, 3, 4, 5, 6, 7].map((place) => `var(--series-${place})`);
