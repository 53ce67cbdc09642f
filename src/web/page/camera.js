// Which part of a chart fills a canvas, and the geometry of boxes.

/** @import { Box, Point } from "./data.js" */

/**
 * @typedef {object} Camera Pixels are those of CSS.
 * @property {Point} centre
 * @property {number} zoom Pixels per unit.
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {Camera} camera
 * @param {Point} point
 * @returns {Point}
 */
export function toPixels({ centre, zoom, width, height }, [x, y]) {
    return [(x - centre[0]) * zoom + width / 2, (y - centre[1]) * zoom + height / 2];
}

/**
 * @param {Camera} camera
 * @param {Point} pixel
 * @returns {Point}
 */
export function fromPixels({ centre, zoom, width, height }, [x, y]) {
    return [(x - width / 2) / zoom + centre[0], (y - height / 2) / zoom + centre[1]];
}

/**
 * @param {Camera} camera
 * @param {Box} box
 * @returns {Box}
 */
export function boxToPixels(camera, [left, top, right, bottom]) {
    return [...toPixels(camera, [left, top]), ...toPixels(camera, [right, bottom])];
}

/**
 * Centres a box, as large as it can be with a margin of pixels.
 * @param {{width: number, height: number}} size
 * @param {Box} box
 * @param {number} margin
 * @param {number} mostZoom
 * @returns {Camera}
 */
export function frame({ width, height }, box, margin, mostZoom) {
    const across = Math.max(width - 2 * margin, 1) / (box[2] - box[0]);
    const down = Math.max(height - 2 * margin, 1) / (box[3] - box[1]);
    return { centre: centreOf(box), zoom: Math.min(mostZoom, across, down), width, height };
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centreOf([left, top, right, bottom]) {
    return [(left + right) / 2, (top + bottom) / 2];
}

/**
 * @param {Point} centre
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
export function boxAbout([x, y], width, height) {
    return [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grow([left, top, right, bottom], margin) {
    return [left - margin, top - margin, right + margin, bottom + margin];
}

/**
 * @param {number[]} line Coordinates: x, y, x, y…
 * @returns {Box}
 */
export function boundsOf(line) {
    /** @type {Box} */
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    line.forEach((value, i) => {
        box[i % 2] = Math.min(box[i % 2], value);
        box[2 + (i % 2)] = Math.max(box[2 + (i % 2)], value);
    });
    return box;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlaps(a, b) {
    return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function holds(outer, inner) {
    return (
        outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3]
    );
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function distanceTo([left, top, right, bottom], [x, y]) {
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
