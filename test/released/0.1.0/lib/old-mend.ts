export const mend = () => 0;
