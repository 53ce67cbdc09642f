// Draws again what Waygate's painter drew. A chart has a level for each of several zooms, so that
// its words keep their size. A level's numbers are tenths of a pixel at that zoom.
import { boundsOf, grow, overlaps, toPixels } from "./camera.js";
import { readJson } from "./data.js";
import { getImage, getTintedMask } from "./images.js";

/** @import { Camera } from "./camera.js" */
/** @import { Box, Chart, LevelEntry } from "./data.js" */

/** @typedef {"fill" | "line" | "dashes" | "text" | "bold" | "mask" | "image"} Kind */
/** @typedef {[Kind, size: number, colours: string[], halos?: string[]]} Style Light, then dark. */

/**
 * @typedef {object} LevelData
 * @property {number[]} strokes Four numbers each: style, shape, and the way from the last one.
 * @property {Style[]} styles
 * @property {(string | [textOrImage: string | number, width: number, height: number])[]} shapes
 * @property {number[]} folded The maps that it does not show.
 */

/** @typedef {{box: Box, path?: Path2D, text?: string, image?: number}} Shape */
/** @typedef {{style: Style, shape: Shape, x: number, y: number, box: Box}} Stroke */
/** @typedef {LevelEntry & {strokes: Stroke[], folded: Set<number>}} Level Boxes are in the chart. */

/**
 * @typedef {object} Easel
 * @property {CanvasRenderingContext2D} context
 * @property {Camera} camera
 * @property {number} density Pixels of the canvas to one of CSS.
 * @property {0 | 1} theme
 */

/** A level may be shown this much smaller than it was painted. */
const MOST_SHRINKING = 1.1;
const HALO_SHARE = 0.26;

export const FONTS = getComputedStyle(document.body).fontFamily;

/** @type {Map<LevelEntry, Level>} */
const levels = new Map();

/**
 * @param {LevelData["shapes"][number]} data
 * @returns {Shape}
 */
function readShape(data) {
    if (typeof data === "string") {
        return { path: new Path2D(data), box: boundsOf((data.match(/-?\d+/g) ?? []).map(Number)) };
    }
    const [subject, width, height] = data;
    return typeof subject === "string"
        ? { text: subject, box: [0, -0.9 * height, width, 0.2 * height] }
        : { image: subject, box: [0, 0, width, height] };
}

/**
 * @param {LevelEntry} entry
 * @returns {Level}
 */
function readLevel(entry) {
    const data = /** @type {LevelData} */ (readJson(`level-${entry.number}`));
    const shapes = data.shapes.map(readShape);
    const unit = 10 * entry.zoom;
    /** @type {Stroke[]} */
    const strokes = [];
    for (let i = 0, x = 0, y = 0; i < data.strokes.length; i += 4) {
        const style = data.styles[data.strokes[i]];
        const shape = shapes[data.strokes[i + 1]];
        x += data.strokes[i + 2];
        y += data.strokes[i + 3];
        const [left, top, right, bottom] = grow(shape.box, shape.path ? style[1] / 2 : 0);
        /** @type {Box} */
        const box = [(x + left) / unit, (y + top) / unit, (x + right) / unit, (y + bottom) / unit];
        strokes.push({ style, shape, x, y, box });
    }
    return { ...entry, strokes, folded: new Set(data.folded) };
}

/**
 * @param {Chart} chart
 * @param {number} zoom
 */
export function getLevel(chart, zoom) {
    const entry =
        chart.levels.find((each) => each.zoom <= zoom * MOST_SHRINKING) ??
        chart.levels[chart.levels.length - 1];
    const level = levels.get(entry) ?? readLevel(entry);
    levels.set(entry, level);
    return level;
}

/**
 * The farthest level from this one inwards that shows a map.
 * @param {Chart} chart
 * @param {number} zoom
 * @param {number} map
 */
export function getLevelShowing(chart, zoom, map) {
    let level = getLevel(chart, zoom);
    for (let i = level.number - chart.levels[0].number; i > 0 && level.folded.has(map); i--) {
        level = getLevel(chart, chart.levels[i - 1].zoom);
    }
    return level;
}

/**
 * @param {Easel} easel
 * @param {Stroke} stroke
 * @param {string} text
 */
function drawText({ context, theme }, { style: [kind, size, colours, halos], shape }, text) {
    context.font = `${kind === "bold" ? "bold " : ""}${size}px ${FONTS}`;
    if (halos) {
        context.strokeStyle = halos[theme];
        context.lineWidth = HALO_SHARE * size;
        context.strokeText(text, 0, 0, shape.box[2]);
    }
    context.fillStyle = colours[theme];
    context.fillText(text, 0, 0, shape.box[2]);
}

/**
 * @param {Easel} easel
 * @param {Style} style
 * @param {Path2D} path
 */
function drawPath({ context, theme }, [kind, width, colours], path) {
    if (kind === "fill") {
        context.fillStyle = colours[theme];
        context.fill(path);
        return;
    }
    context.strokeStyle = colours[theme];
    context.lineWidth = width;
    context.setLineDash(kind === "dashes" ? [4 * width, 3 * width] : []);
    context.stroke(path);
    context.setLineDash([]);
}

/**
 * @param {Easel} easel
 * @param {Level} level
 * @param {(stroke: Stroke) => boolean} isWanted
 */
export function drawLevel(easel, level, isWanted) {
    const { context, camera, density } = easel;
    const scale = (density * camera.zoom) / (10 * level.zoom);
    const [left, top] = toPixels(camera, [0, 0]);
    /** @type {Box} */
    const seen = [-left, -top, camera.width - left, camera.height - top];
    seen.forEach((value, i) => (seen[i] = value / camera.zoom));
    context.save();
    context.lineJoin = "round";
    context.lineCap = "butt";
    context.setLineDash([]);
    for (const stroke of level.strokes) {
        if (!overlaps(seen, stroke.box) || !isWanted(stroke)) {
            continue;
        }
        const { style, shape, x, y } = stroke;
        context.setTransform(
            scale,
            0,
            0,
            scale,
            density * left + x * scale,
            density * top + y * scale,
        );
        if (shape.path) {
            drawPath(easel, style, shape.path);
        } else if (shape.text !== undefined) {
            drawText(easel, stroke, shape.text);
        } else if (shape.image !== undefined) {
            const image =
                style[0] === "mask"
                    ? getTintedMask(shape.image, style[2][easel.theme], shape.box[2] * scale)
                    : getImage(shape.image);
            if (image) {
                context.drawImage(image, ...shape.box);
            }
        }
    }
    context.restore();
}
