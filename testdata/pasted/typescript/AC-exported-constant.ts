export const firstWillWin = (n: number): boolean => n % 3 !== 0;
