// Mouse, fingers, wheel and keys on the picture.

/** @import { Point } from "./data.js" */

/**
 * @typedef {object} Steering All of it is in pixels from the picture's corner.
 * @property {(way: Point) => void} pan
 * @property {(factor: number, about?: Point) => void} zoomBy
 * @property {(pixel: Point) => void} tap
 * @property {(pixel: Point) => void} hover
 * @property {() => void} showAll
 */

const MOST_TAP_DRIFT = 6;
const KEY_STRIDE = 80;
export const ZOOM_STRIDE = 1.42;

/**
 * @param {HTMLElement} picture
 * @param {Steering} steering
 */
function followPointers(picture, steering) {
    /** @type {Map<number, Point>} */
    const pressed = new Map();
    let drift = 0;
    picture.addEventListener("pointerdown", (event) => {
        if (event.button === 0) {
            drift = pressed.size > 0 ? Infinity : 0;
            pressed.set(event.pointerId, [event.offsetX, event.offsetY]);
            picture.setPointerCapture(event.pointerId);
        }
    });
    picture.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
        const last = pressed.get(pointerId);
        if (!last) {
            steering.hover([x, y]);
            return;
        }
        const other = [...pressed.values()].find((point) => point !== last);
        pressed.set(pointerId, [x, y]);
        drift += Math.hypot(x - last[0], y - last[1]);
        steering.pan([(x - last[0]) / pressed.size, (y - last[1]) / pressed.size]);
        if (other) {
            const before = Math.max(1, Math.hypot(last[0] - other[0], last[1] - other[1]));
            const after = Math.max(1, Math.hypot(x - other[0], y - other[1]));
            steering.zoomBy(after / before, [(x + other[0]) / 2, (y + other[1]) / 2]);
        }
    });
    picture.addEventListener("pointerup", (event) => {
        if (pressed.delete(event.pointerId) && drift < MOST_TAP_DRIFT) {
            steering.tap([event.offsetX, event.offsetY]);
        }
    });
    picture.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
}

/**
 * @param {HTMLElement} picture
 * @param {Steering} steering
 */
export function followGestures(picture, steering) {
    followPointers(picture, steering);
    picture.addEventListener("wheel", (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
        // A touchpad reports a pinch as a slow wheel with Ctrl.
        const notches = Math.max(-1, Math.min(1, pixels / (event.ctrlKey ? 35 : 140)));
        steering.zoomBy(ZOOM_STRIDE ** -notches, [event.offsetX, event.offsetY]);
    });
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
        ArrowLeft: () => steering.pan([KEY_STRIDE, 0]),
        ArrowRight: () => steering.pan([-KEY_STRIDE, 0]),
        ArrowUp: () => steering.pan([0, KEY_STRIDE]),
        ArrowDown: () => steering.pan([0, -KEY_STRIDE]),
        "+": () => steering.zoomBy(ZOOM_STRIDE),
        "=": () => steering.zoomBy(ZOOM_STRIDE),
        "-": () => steering.zoomBy(1 / ZOOM_STRIDE),
        0: () => steering.showAll(),
        Enter: () => steering.tap([picture.clientWidth / 2, picture.clientHeight / 2]),
    };
    picture.addEventListener("keydown", (event) => {
        const action = keys[event.key];
        if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            action();
        }
    });
}
