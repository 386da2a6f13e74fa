export const faultsBehind = () => [];
