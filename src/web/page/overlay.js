// One frame: a level of the chart, with the route and the chosen map on top.
import { centreOf, distanceTo, grow, holds, overlaps } from "./camera.js";
import { rankedMaps, world } from "./data.js";
import { DOT_SIDE, lineToPixels, locateMap, strokePath, traceBox, tracePortal } from "./frame.js";
import { Labels } from "./labels.js";
import { drawLevel, getLevel, getLevelShowing } from "./level.js";

/** @import { Box, Chart, Point } from "./data.js" */
/** @import { Frame, Subject } from "./frame.js" */
/** @import { Easel } from "./level.js" */
/** @import { Trip } from "./trip.js" */

const VEIL = 0.38;
const LEAST_PIXELS_FOR_A_HEAD = 34;

/**
 * The way across the atlas to a step's portal: over the terrain where there is any.
 * @param {Chart} chart
 * @param {Trip} trip
 * @param {number} step
 */
function findWalk(chart, trip, step) {
    const portal = trip.steps[step].portal;
    const [x, y] =
        step === 0 || world.model === "start"
            ? chart.starts[trip.maps[step]]
            : chart.curves[trip.steps[step - 1].portal].slice(6);
    const walks = chart.walks?.[world.portals[portal].id];
    const walk = walks?.find((line) => line[0] === x && line[1] === y);
    return walk ?? [x, y, ...chart.curves[portal].slice(0, 2)];
}

/**
 * @param {Frame} frame
 * @param {Point[]} curve
 * @param {{colour: string, width: number, leaps?: boolean, hasHead?: boolean}} pen
 */
function drawCurve(frame, curve, { colour, width, leaps, hasHead }) {
    const { context } = frame;
    if (curve.length === 0) {
        return;
    }
    const [start, first, second, end] = curve;
    const fits = Math.hypot(end[0] - start[0], end[1] - start[1]) > LEAST_PIXELS_FOR_A_HEAD;
    const head = hasHead && fits ? 2.6 * width + 4 : 0;
    const angle = Math.atan2(end[1] - second[1], end[0] - second[0]);
    const gap = frame.level.hasDots && head > 0 ? DOT_SIDE / 2 : 0;
    /** @type {(back: number, aside: number) => Point} */
    const behind = (back, aside) => [
        end[0] - (gap + back) * Math.cos(angle) - aside * Math.sin(angle),
        end[1] - (gap + back) * Math.sin(angle) + aside * Math.cos(angle),
    ];
    context.beginPath();
    context.moveTo(...start);
    context.bezierCurveTo(...first, ...second, ...behind(0.8 * head, 0));
    strokePath(frame, colour, width, leaps);
    context.beginPath();
    for (const corner of [behind(0, 0), behind(head, 0.45 * head), behind(head, -0.45 * head)]) {
        context.lineTo(...corner);
    }
    context.fillStyle = colour;
    context.fill();
}

/**
 * @param {Frame} frame
 * @param {Trip} trip
 */
function drawTrip(frame, trip) {
    const { context, chart, palette, level } = frame;
    const walks = trip.steps.map((_, i) =>
        chart.walks ? lineToPixels(frame, findWalk(chart, trip, i)) : [],
    );
    for (const isCasing of [true, false]) {
        const colour = isCasing ? palette.paper : palette.accent;
        const width = isCasing ? 6 : 3.2;
        trip.steps.forEach(({ portal }, i) => {
            const curve = tracePortal(frame, portal);
            const leaps = !isCasing && world.portals[portal].leaps;
            context.beginPath();
            for (const point of walks[i].length > 0 ? [...walks[i], curve[0]] : []) {
                context.lineTo(...point);
            }
            strokePath(frame, colour, width);
            drawCurve(frame, curve, { colour, width, leaps, hasHead: !isCasing });
        });
    }
    for (const map of chart.walks ? [] : trip.maps) {
        traceBox(frame, locateMap(frame, map), level.hasDots ? DOT_SIDE : 8 * frame.camera.zoom);
        if (level.hasDots) {
            context.fillStyle = palette.paper;
            context.fill();
        }
        strokePath(frame, palette.accent, 2.5);
    }
}

/**
 * The whole picture, with a hole for each of some maps.
 * @param {Frame} frame
 * @param {number[]} maps
 */
function traceAllBut(frame, maps) {
    const { context, camera } = frame;
    context.beginPath();
    context.rect(0, 0, camera.width, camera.height);
    for (const map of new Set(maps)) {
        const box = locateMap(frame, map);
        if (overlaps([0, 0, camera.width, camera.height], box)) {
            context.rect(box[0], box[1], box[2] - box[0], box[3] - box[1]);
        }
    }
}

/** @param {Frame} frame */
function drawChosen(frame) {
    const { chart, chosen, palette, trip } = frame;
    const reached = new Set([chosen]);
    frame.context.save();
    if (!trip && !chart.walks && !frame.level.hasDots) {
        traceAllBut(frame, rankedMaps);
        frame.context.clip("evenodd");
    }
    world.portals.forEach(({ from, to, leaps, isFlank, isDisabled }, portal) => {
        if (!trip && from === chosen && !reached.has(to) && !isFlank && !isDisabled) {
            reached.add(to);
            const pen = { colour: palette.faint, width: 1.3, leaps, hasHead: true };
            drawCurve(frame, tracePortal(frame, portal), pen);
        }
    });
    frame.context.restore();
    traceBox(frame, grow(locateMap(frame, chosen), chart.walks ? 0 : 4), chart.walks ? 0 : 11);
    strokePath(frame, palette.text, 2.2);
}

/**
 * Pales all but the route's maps.
 * @param {Frame} frame
 * @param {Trip} trip
 */
function drawVeil(frame, trip) {
    const { context, palette, level } = frame;
    traceAllBut(frame, level.hasDots ? [] : trip.maps);
    context.globalAlpha = VEIL;
    context.fillStyle = palette.paper;
    context.fill("evenodd");
    context.globalAlpha = 1;
}

/**
 * The terrain of maps that matter, where the level has folded them away.
 * @param {Frame} frame
 */
function drawFoldedTiles(frame) {
    const { chart, camera, level, trip } = frame;
    for (const map of new Set([frame.chosen, frame.from, frame.to, ...(trip?.maps ?? [])])) {
        if (chart.walks && level.folded.has(map)) {
            const tile = chart.boxes[map];
            const isTerrain = (/** @type {Box} */ box) =>
                holds(grow(tile, 2), box) && distanceTo(box, centreOf(tile)) === 0;
            const closer = getLevelShowing(chart, camera.zoom, map);
            drawLevel(frame, closer, ({ shape, box }) => !shape.text && isTerrain(box));
        }
    }
}

/**
 * Those of the route's own maps, again, so that its line does not cross them out.
 * @param {Frame} frame
 * @param {Trip} trip
 * @param {Labels} labels
 */
function drawTileNames(frame, trip, labels) {
    const tiles = frame.chart.walks ? trip.maps.map((map) => frame.chart.boxes[map]) : [];
    drawLevel(
        frame,
        frame.level,
        (stroke) =>
            stroke.style[3] !== undefined &&
            tiles.some((tile) => distanceTo(tile, centreOf(stroke.box)) === 0) &&
            !labels.replace(stroke),
    );
}

/**
 * @param {Easel} easel
 * @param {Subject} subject
 */
export function drawFrame(easel, subject) {
    const { context, camera, density } = easel;
    const level = getLevel(subject.chart, camera.zoom);
    const frame = { ...easel, ...subject, level, palette: world.palettes[easel.theme] };
    context.save();
    context.scale(density, density);
    context.fillStyle = frame.palette.paper;
    context.fillRect(0, 0, camera.width, camera.height);
    const labels = new Labels(frame);
    drawLevel(frame, level, (stroke) => !labels.replace(stroke));
    drawFoldedTiles(frame);
    context.lineJoin = context.lineCap = "round";
    if (subject.trip) {
        drawVeil(frame, subject.trip);
        drawTrip(frame, subject.trip);
        drawTileNames(frame, subject.trip, labels);
    }
    if (subject.chosen >= 0) {
        drawChosen(frame);
    }
    labels.draw();
    context.restore();
}
