// The badges, names and weights on a route, each where it covers none before it.
import {
    boxAbout,
    boxToPixels,
    centreOf,
    distanceTo,
    grow,
    holds,
    overlaps,
    toPixels,
} from "./camera.js";
import { world } from "./data.js";
import { lineToPixels, locateMap, strokePath, traceBox, tracePortal } from "./frame.js";
import { FONTS } from "./level.js";
import { say, showWeight } from "./words.js";

/** @import { Box, Point } from "./data.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Stroke } from "./level.js" */

/** @typedef {{text: string, box: Box, map?: number}} Label In pixels; a name has its map. */

const LABEL_FONT = `bold 12px ${FONTS}`;
const LABEL_HEIGHT = 20;
const WIDEST_LABEL = 170;
const LEAST_TILE_FOR_A_STOP = 26;
const NAMED_TILE = 100; // the level itself names one that is this wide
const NAME_REACH = 24;

/**
 * Where the badge of an end goes, in pixels.
 * @param {Frame} frame
 * @param {boolean} isGoal
 * @returns {Point}
 */
function locateEnd(frame, isGoal) {
    const { camera, chart, trip, level } = frame;
    const map = isGoal ? frame.to : frame.from;
    const box = locateMap(frame, map);
    if (!chart.walks) {
        return level.hasDots ? centreOf(box) : [box[2] - 3, box[1]];
    }
    const last = isGoal ? trip?.steps[trip.steps.length - 1] : undefined;
    return last
        ? lineToPixels(frame, chart.curves[last.portal])[3]
        : toPixels(camera, chart.starts[map]);
}

export class Labels {
    /** @param {Frame} frame */
    constructor(frame) {
        const { chart, level, trip, from, to, chosen } = frame;
        this.frame = frame;
        /** @type {Label[]} */
        this.labels = [];
        /** @type {Box[]} */
        this.taken = [];
        frame.context.font = LABEL_FONT;
        for (const isGoal of [false, true].filter((each) => (each ? to : from) >= 0)) {
            const [x, y] = locateEnd(frame, isGoal);
            this.place(say(isGoal ? "goal" : "start"), (width) => [
                [x, y],
                [x + width + 2, y],
            ]);
        }
        const stops = [...(trip?.maps ?? [])];
        stops.sort((a, b) => world.maps[b].importance - world.maps[a].importance);
        const maps = [...new Set([chosen, from, to, ...stops])].filter((map) => map >= 0);
        if (!chart.walks) {
            this.taken.push(...maps.map((map) => locateMap(frame, map)));
        }
        maps.forEach((map) => this.name(map));
        if (!chart.walks && !level.hasDots && (world.model !== "hops" || world.speed)) {
            trip?.steps.forEach((step) => this.weigh(step));
        }
    }

    /**
     * @param {string} text
     * @param {(width: number) => Point[]} listCentres The best first.
     * @param {number} [map]
     */
    place(text, listCentres, map) {
        const { context, camera } = this.frame;
        const width = Math.min(context.measureText(text).width, WIDEST_LABEL) + 12;
        const box = listCentres(width)
            .map((centre) => boxAbout(centre, width, LABEL_HEIGHT))
            .filter((each) => holds([0, 0, camera.width, camera.height], each))
            .find((each) => !this.taken.some((other) => overlaps(grow(each, 1), other)));
        if (box) {
            this.labels.push({ text, box, map });
            this.taken.push(box);
        }
    }

    /** @param {number} map */
    name(map) {
        const { chart, level, chosen, from, to } = this.frame;
        const box = locateMap(this.frame, map);
        const side = box[2] - box[0];
        const isNamed = chart.walks ? side > NAMED_TILE && !level.folded.has(map) : !level.hasDots;
        const isMinor =
            chart.walks && side < LEAST_TILE_FOR_A_STOP && ![chosen, from, to].includes(map);
        if (isNamed || isMinor) {
            return;
        }
        const [x, y] = centreOf(box);
        const reach = Math.max((box[3] - box[1]) / 2, LABEL_HEIGHT / 2) + 2;
        const rise = reach + LABEL_HEIGHT / 2;
        /** @type {Point[]} On its own tile, it cannot be taken for a neighbour's name. */
        const inside =
            chart.walks && reach > LABEL_HEIGHT
                ? [
                      [x, box[1] + LABEL_HEIGHT / 2],
                      [x, box[3] - LABEL_HEIGHT / 2],
                  ]
                : [];
        const { brief, title } = world.maps[map];
        /** @type {(width: number) => Point[]} */
        const listCentres = (width) => [
            ...inside,
            [x, y - rise],
            [x, y + rise],
            [x + reach + width / 2, y],
            [x - reach - width / 2, y],
            [x + width / 2 - reach, y - rise],
            [x - width / 2 + reach, y - rise],
        ];
        this.place(brief ?? title, listCentres, map);
    }

    /** @param {{portal: number, weight: number}} step */
    weigh({ portal, weight }) {
        const curve = tracePortal(this.frame, portal);
        const middle = (/** @type {number} */ axis) =>
            curve.reduce((sum, point, i) => sum + (point[axis] * [1, 3, 3, 1][i]) / 8, 0);
        this.place(showWeight(weight), () => [[middle(0), middle(1)]]);
    }

    /**
     * Whether it is one of the level's own names, and one of these covers or repeats it.
     * @param {Stroke} stroke
     */
    replace({ style, shape, box }) {
        if (!style[3]) {
            return false;
        }
        const pixels = boxToPixels(this.frame.camera, box);
        return this.labels.some(({ box: own, map, text }) => {
            if (map === undefined) {
                return false;
            }
            const subject = locateMap(this.frame, map);
            const repeats = this.frame.chart.walks
                ? distanceTo(subject, centreOf(pixels)) === 0
                : overlaps(grow(subject, NAME_REACH), pixels) &&
                  text.startsWith(shape.text?.replace("…", "") ?? "");
            return repeats || overlaps(own, pixels);
        });
    }

    draw() {
        this.labels.forEach((label) => drawLabel(this.frame, label));
    }
}

/**
 * @param {Frame} frame
 * @param {Label} label
 */
function drawLabel(frame, { text, box, map }) {
    const { context, palette } = frame;
    const isSolid = map === undefined;
    const [x, y] = centreOf(box);
    traceBox(frame, box, LABEL_HEIGHT / 2);
    context.fillStyle = isSolid ? palette.accent : palette.card;
    context.fill();
    strokePath(frame, isSolid ? palette.paper : palette.accent, 1.2);
    const letters = [...text].slice(0, WIDEST_LABEL);
    while (context.measureText(letters.join("")).width > WIDEST_LABEL) {
        letters.splice(-2, 2, "…");
    }
    context.fillStyle = isSolid ? palette.onAccent : palette.text;
    context.textAlign = "center";
    context.fillText(letters.join(""), x, y + 4.3);
}
