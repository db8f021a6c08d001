export const OURS = 'ours';
export const PEER_FLOOR = 'no R²';
export const COPY = 'copy';
