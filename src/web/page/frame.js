// What one frame shows, and where its maps and portals are in pixels.
import { boxAbout, boxToPixels, centreOf, toPixels } from "./camera.js";
import { world } from "./data.js";

/** @import { Box, Chart, Palette } from "./data.js" */
/** @import { Easel, Level } from "./level.js" */
/** @import { Trip } from "./trip.js" */

/**
 * @typedef {object} Subject
 * @property {Chart} chart
 * @property {Trip | null} trip
 * @property {number} chosen A map, or -1; so are the route's ends.
 * @property {number} from
 * @property {number} to
 */

/** @typedef {Easel & Subject & {level: Level, palette: Palette}} Frame */

export const DOT_SIDE = 11;

/**
 * @param {Frame} frame
 * @param {number[]} line
 */
export function lineToPixels({ camera }, line) {
    return line.flatMap((x, i) => (i % 2 === 0 ? [toPixels(camera, [x, line[i + 1]])] : []));
}

/**
 * What a map covers, in pixels.
 * @param {Frame} frame
 * @param {number} map
 */
export function locateMap({ camera, chart, level }, map) {
    const box = boxToPixels(camera, chart.boxes[map]);
    return level.hasDots ? boxAbout(centreOf(box), DOT_SIDE, DOT_SIDE) : box;
}

/**
 * @param {Frame} frame
 * @param {number} portal
 */
export function tracePortal(frame, portal) {
    const curve = lineToPixels(frame, frame.chart.curves[portal]);
    if (frame.level.hasDots && curve.length > 0) {
        curve[0] = centreOf(locateMap(frame, world.portals[portal].from));
        curve[3] = centreOf(locateMap(frame, world.portals[portal].to));
    }
    return curve;
}

/**
 * @param {Frame} frame
 * @param {Box} box
 * @param {number} radius
 */
export function traceBox({ context }, [left, top, right, bottom], radius) {
    const fitting = Math.min(radius, (right - left) / 2, (bottom - top) / 2);
    context.beginPath();
    context.moveTo((left + right) / 2, top);
    context.arcTo(right, top, right, bottom, fitting);
    context.arcTo(right, bottom, left, bottom, fitting);
    context.arcTo(left, bottom, left, top, fitting);
    context.arcTo(left, top, right, top, fitting);
    context.closePath();
}

/**
 * @param {Frame} frame
 * @param {string} colour
 * @param {number} width
 * @param {boolean} isDashed
 */
export function strokePath({ context }, colour, width, isDashed = false) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(isDashed ? [2.5 * width, 2.5 * width] : []);
    context.stroke();
}
