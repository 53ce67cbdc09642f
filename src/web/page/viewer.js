// The picture: its camera, when it is drawn, and its copy for the printer.
import {
    boundsOf,
    boxToPixels,
    centreOf,
    distanceTo,
    frame,
    fromPixels,
    grow,
    holds,
} from "./camera.js";
import { rankedMaps } from "./data.js";
import { findAs } from "./dom.js";
import { followGestures } from "./gestures.js";
import { getContext } from "./images.js";
import { getLevel, getLevelShowing } from "./level.js";
import { drawFrame } from "./overlay.js";
import { nameOf } from "./words.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { Subject } from "./frame.js" */

const MOST_ZOOM = 3;
const MOST_FRAMING_ZOOM = 1.1;
const GRAPH_READING_ZOOM = 0.8;
const MOST_STRAYING = 0.35; // of the picture, by which its centre may leave the world
const TAP_REACH = 12;
const PRINTED_SIDE = 900;
const PRINTED_DENSITY = 2.5;

export class Viewer {
    /**
     * @param {Subject} subject
     * @param {(map: number) => void} choose Called with the map that is clicked, or -1.
     */
    constructor(subject, choose) {
        this.subject = subject;
        this.choose = choose;
        this.canvas = findAs("picture", HTMLCanvasElement);
        /** @type {0 | 1} */
        this.theme = 0;
        /** @type {Camera} */
        this.camera = { centre: [0, 0], zoom: 1, width: 1, height: 1 };
        /** @type {"world" | "trip" | null} What stays framed until the user moves the camera. */
        this.framed = "world";
        this.isDue = false;
        followGestures(this.canvas, this);
        new ResizeObserver(() => this.draw()).observe(this.canvas);
    }

    /** @param {"world" | "trip"} framed */
    keepFramed(framed) {
        this.framed = framed;
        this.queueDraw();
    }

    showAll() {
        this.keepFramed("world");
    }

    /**
     * @param {{width: number, height: number}} size
     * @param {"world" | "trip"} framed
     */
    frameFor(size, framed) {
        const { chart, trip, from, to } = this.subject;
        const maps = trip?.maps ?? [from, to].filter((map) => map >= 0);
        if (framed === "world" || maps.length < 2) {
            return frame(size, chart.bounds, 22, MOST_FRAMING_ZOOM);
        }
        const box = boundsOf(maps.flatMap((map) => chart.boxes[map]));
        return frame(size, box, size.width < 600 ? 44 : 64, MOST_FRAMING_ZOOM);
    }

    /** Follows the canvas's size, unless it is hidden. */
    measure() {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        if (width === 0 || height === 0) {
            return false;
        }
        const { centre, zoom } = this.camera;
        // What is under the pointer stays there when a panel opens on the right.
        const x = centre[0] + (width - this.camera.width) / 2 / zoom;
        this.camera = this.framed
            ? this.frameFor({ width, height }, this.framed)
            : { centre: [x, centre[1]], zoom, width, height };
        return true;
    }

    /** @param {{centre?: Point, zoom?: number}} change */
    moveCamera(change) {
        const { width, height } = this.camera;
        const slack = (MOST_STRAYING * Math.min(width, height)) / (change.zoom ?? this.camera.zoom);
        const [left, top, right, bottom] = grow(this.subject.chart.bounds, slack);
        const [x, y] = change.centre ?? this.camera.centre;
        /** @type {Point} */
        const centre = [Math.max(left, Math.min(x, right)), Math.max(top, Math.min(y, bottom))];
        this.camera = { ...this.camera, ...change, centre };
        this.framed = null;
        this.queueDraw();
    }

    /**
     * Comes close enough to read a map.
     * @param {number} map
     */
    visit(map) {
        this.measure();
        const { chart } = this.subject;
        const box = chart.boxes[map];
        const fitting = frame(this.camera, box, 0, Infinity).zoom;
        const reading = chart.walks ? Math.min(fitting / 2, MOST_FRAMING_ZOOM) : GRAPH_READING_ZOOM;
        const zoom = Math.max(reading, getLevelShowing(chart, reading, map).zoom);
        this.moveCamera({ centre: centreOf(box), zoom });
    }

    /**
     * Moves only if a map is out of sight.
     * @param {number} map
     */
    reveal(map) {
        this.measure();
        const box = this.subject.chart.boxes[map];
        const [x, y] = centreOf(boxToPixels(this.camera, box));
        if (!holds([0, 0, this.camera.width, this.camera.height], [x, y, x, y])) {
            this.moveCamera({ centre: centreOf(box) });
        }
    }

    /** @param {Point} way */
    pan([right, down]) {
        const { centre, zoom } = this.camera;
        this.moveCamera({ centre: [centre[0] - right / zoom, centre[1] - down / zoom] });
    }

    /**
     * @param {number} factor
     * @param {Point} [about]
     */
    zoomBy(factor, about) {
        const { centre, zoom: before } = this.camera;
        const least = Math.min(before, this.frameFor(this.camera, "world").zoom / 1.5);
        const zoom = Math.max(least, Math.min(before * factor, MOST_ZOOM));
        const [x, y] = about ? fromPixels(this.camera, about) : centre;
        const share = before / zoom;
        this.moveCamera({
            centre: [x + (centre[0] - x) * share, y + (centre[1] - y) * share],
            zoom,
        });
    }

    /**
     * -1 if none is near.
     * @param {Point} pixel
     */
    findMapAt(pixel) {
        const { chart, trip, chosen } = this.subject;
        const level = getLevel(chart, this.camera.zoom);
        let nearest = -1;
        let least = TAP_REACH;
        for (const map of rankedMaps) {
            const box = boxToPixels(this.camera, chart.boxes[map]);
            const distance = distanceTo(level.hasDots ? boundsOf(centreOf(box)) : box, pixel);
            const isShown = !level.folded.has(map) || map === chosen || trip?.maps.includes(map);
            if (isShown && distance < least) {
                nearest = map;
                least = distance;
            }
        }
        return nearest;
    }

    /** @param {Point} pixel */
    tap(pixel) {
        const map = this.findMapAt(pixel);
        this.framed = map >= 0 ? null : this.framed;
        this.choose(map);
    }

    /** @param {Point} pixel */
    hover(pixel) {
        const map = this.findMapAt(pixel);
        this.canvas.classList.toggle("is-over-map", map >= 0);
        this.canvas.title = map >= 0 ? nameOf(map) : "";
    }

    queueDraw() {
        if (!this.isDue) {
            this.isDue = true;
            requestAnimationFrame(() => this.isDue && this.draw());
        }
    }

    draw() {
        this.isDue = false;
        if (this.measure()) {
            this.drawOn(this.canvas, this.camera, devicePixelRatio, this.theme);
        }
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Camera} camera
     * @param {number} density
     * @param {0 | 1} theme
     */
    drawOn(canvas, camera, density, theme) {
        const width = Math.round(camera.width * density);
        const height = Math.round(camera.height * density);
        if (canvas.width !== width || canvas.height !== height) {
            Object.assign(canvas, { width, height });
        }
        drawFrame({ context: getContext(canvas), camera, density, theme }, this.subject);
    }

    /** The route if there is one, and otherwise what is in view. */
    drawPrintout() {
        const { trip, chart } = this.subject;
        const framed = trip ? "trip" : this.framed;
        const [left, top, right, bottom] = chart.bounds;
        const shape = framed === "world" ? Math.min((bottom - top) / (right - left), 1.25) : 0.68;
        const size = { width: PRINTED_SIDE, height: Math.max(shape, 0.5) * PRINTED_SIDE };
        const zoom = (this.camera.zoom * size.width) / this.camera.width;
        const camera = framed ? this.frameFor(size, framed) : { ...this.camera, ...size, zoom };
        this.drawOn(findAs("printout", HTMLCanvasElement), camera, PRINTED_DENSITY, 0);
    }
}
