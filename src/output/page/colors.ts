/** Okabe and Ito's colors, which color-blind readers can tell apart. */
export const SERIES_COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"] as const;

/** From losing through even to winning: orange to blue, which differ for every common kind of color blindness. */
export const BALANCE_COLORS = ["#a8480a", "#f0a35e", "#ececec", "#7db4d8", "#1a5a9e"] as const;
