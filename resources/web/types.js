// What the painter sends, as web/telling.py and web/sheet.py write it. Lengths are CSS pixels.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box By its centre. */

/**
 * Somewhere a piece may be dropped.
 * @typedef {object} Target
 * @property {string} id
 * @property {Box} box
 * @property {string} name
 * @property {Box} [glow] where it lights up, if anywhere
 * @property {boolean} [round]
 * @property {boolean} [default] where a double tap sends the piece
 * @property {boolean} [byTap] one tap sends it there
 * @property {string} [label] written where it lights up
 * @property {string} [becomes] the sprite that the piece turns into
 */

/**
 * @typedef {object} Sprite
 * @property {string} id
 * @property {Box} box
 * @property {number} z
 * @property {string} [picture]
 * @property {string} [name]
 * @property {Target[]} [targets] if it can be picked up
 * @property {boolean} [clicks]
 * @property {boolean} [inviting] if not, it answers only in order to refuse
 * @property {boolean} [isTwin] it does what another piece does, so the keyboard passes it by
 * @property {number} [grip] for one that does both: how much of its left end picks it up on a tap
 * @property {string} [side] when this changes, it flips over
 * @property {Point} [origin] where it flies in from
 * @property {Point[]} [via]
 * @property {number} [delay] how much of the movement's time it waits before leaving
 * @property {number} [angle]
 * @property {number} [opacity]
 */

/** @typedef {{id: string, box: Box, text: string, placeholder: string, longest: number, numeric: boolean, opensKeyboard: boolean}} Field */

/**
 * @typedef {object} Frame
 * @property {Sprite[]} sprites
 * @property {number} seconds for pieces to reach their places
 * @property {number} decision which changes when the same controls come to mean something else
 * @property {number} heard how many of our deeds it takes account of
 * @property {Field | null} field
 */

/** @typedef {{id: string, words: string, primary?: boolean, spare?: boolean, chosen?: boolean, picture?: string}} Choice */
/** @typedef {{title: string, status: string, isDue: boolean, choices: Choice[]}} Bar */

/**
 * @typedef {{kind: "heading", text: string}
 *   | {kind: "words", runs: string[], style: string}
 *   | {kind: "figure", picture: string, caption: string}
 *   | {kind: "choices", caption: string, choices: Choice[]}} Block
 * Every second run of words is strong.
 */

/** @typedef {{name: string, title: string, blocks: Block[], buttons: Choice[], isLong: boolean}} Sheet */
/** @typedef {{id: string, file: ArrayBuffer, width: number, height: number}} Picture */
/** @typedef {{language: string, larger?: boolean}} Preferences The rest of it is the painter's business. */

/**
 * @typedef {{type: "welcome", token: string}
 *   | {type: "closed", code: string}
 *   | {type: "pong" | "buzz"}
 *   | {type: "picture"} & Picture
 *   | {type: "forget", pictures: string[]}
 *   | {type: "frame", sprites: (Sprite | string)[]} & Omit<Frame, "sprites">
 *   | {type: "preview", piece: string, target: string, sprites: Sprite[]}
 *   | {type: "bar"} & Bar
 *   | {type: "sheet", sheet: Sheet | null}
 *   | {type: "notice", words: string, isRefusal: boolean}
 *   | {type: "speech", words: string}
 *   | {type: "recording", name: string, file: ArrayBuffer}
 *   | {type: "sound", name: string}
 *   | {type: "preferences", preferences: Preferences}} Message
 * In a frame, a sprite that has not changed is given by its id.
 */

/** @typedef {(message: {type: string} & Record<string, unknown>) => void} Send */

/**
 * What the page needs before it has a painter.
 * @typedef {object} Doorstep
 * @property {number} protocol
 * @property {number} edition
 * @property {number} longestName
 * @property {Record<string, string>} faces the file of each
 * @property {Record<string, Record<string, string>>} words by language
 */

export {};
