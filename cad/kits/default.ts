/** Apart from the list of kits, so that the window can name it without loading them. */
export const DEFAULT_KIT = 'war-of-the-roses';
