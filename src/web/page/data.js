// The data that Waygate puts in the page. Maps and portals are known by their index.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {"graph" | "atlas"} ChartName */

/**
 * @typedef {object} GameMap
 * @property {string} id
 * @property {string} title
 * @property {string} [brief] The part of a long title that names the place.
 * @property {string} [region]
 * @property {string} colour
 * @property {number} importance
 * @property {string[]} marks
 * @property {boolean} [isDisabled]
 * @property {string} [note]
 * @property {[string, string][]} [fields]
 */

/**
 * @typedef {object} Portal
 * @property {number} id
 * @property {number} from Like `to`, it is -1 if there is no such map.
 * @property {number} to
 * @property {string} about
 * @property {boolean} [leaps]
 * @property {boolean} [isGated]
 * @property {boolean} [isDisabled]
 * @property {boolean} [isFlank] Another portal stands for its wide door.
 * @property {string} [note]
 * @property {[string, string][]} [fields]
 */

/**
 * @typedef {object} LevelEntry One painting of a chart; see level.js.
 * @property {number} zoom
 * @property {number} number
 * @property {boolean} hasDots Maps are too small for cards.
 */

/**
 * @typedef {object} Chart A line is a flat list of coordinates.
 * @property {Box} bounds
 * @property {Box[]} boxes Per map.
 * @property {Point[]} starts Per map.
 * @property {number[][]} curves Per portal, the four points of a Bézier curve, or none.
 * @property {Record<number, number[][] | undefined>} [walks] In the atlas, by the id of their portal.
 * @property {LevelEntry[]} levels The closest first.
 */

/**
 * @typedef {Record<"paper" | "card" | "edge" | "text" | "faint" | "pill" | "accent" | "onAccent"
 *     | "gate" | "danger", string>} Palette
 */

/**
 * @typedef {object} World
 * @property {string} terms
 * @property {ChartName} style These four are how the page opens without a link.
 * @property {string} [from]
 * @property {string} [to]
 * @property {boolean} isDark
 * @property {string} model
 * @property {string} [unit]
 * @property {string} [unitOfOne]
 * @property {number} [speed] Weight per second.
 * @property {Record<string, string | undefined>} words
 * @property {[light: Palette, dark: Palette]} palettes
 * @property {GameMap[]} maps
 * @property {Portal[]} portals
 * @property {{text: string, map: number}[]} notes
 * @property {Chart} graph
 * @property {Chart} atlas
 */

/**
 * @param {string} id
 * @returns {unknown}
 */
export function readJson(id) {
    return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

export const world = /** @type {World} */ (readJson("world-data"));

/** A route table as the JSON export has it. */
export const table =
    /** @type {{model: "walk", profile: null, maps: object[], portals: object[], packed: string[]}} */ (
        readJson("table-data")
    );

/**
 * Of records that share an id, the first counts.
 * @template Id
 * @param {{id: Id}[]} records
 */
function indexById(records) {
    return new Map(records.map(({ id }, index) => /** @type {const} */ ([id, index])).reverse());
}

export const mapIndex = indexById(world.maps);
export const portalIndex = indexById(world.portals);

/** The most important first. */
export const rankedMaps = [...mapIndex.values()].sort(
    (a, b) => world.maps[b].importance - world.maps[a].importance || a - b,
);
