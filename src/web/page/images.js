// Terrain and other images. A mask is coloured as needed, and no larger than it is shown.
import { readJson } from "./data.js";

const MOST_TINTED_PIXELS = 24e6;
const LEAST_TINTED_SIDE = 32;

/** @type {HTMLImageElement[]} */
let images = [];
/** @type {Map<string, HTMLCanvasElement>} */
const tinted = new Map();
let tintedPixels = 0;

/** Until this ends, maps are plain. */
export async function loadImages() {
    images = /** @type {string[]} */ (readJson("image-data")).map((src) =>
        Object.assign(new Image(), { src }),
    );
    await Promise.all(
        images.map((image) => new Promise((settle) => (image.onload = image.onerror = settle))),
    );
}

/** @param {number} number */
export function getImage(number) {
    return images[number]?.naturalWidth > 0 ? images[number] : undefined;
}

/**
 * @param {number} number
 * @param {string} colour
 * @param {number} pixels The width that it is shown at.
 */
export function getTintedMask(number, colour, pixels) {
    const mask = getImage(number);
    if (!mask) {
        return undefined;
    }
    const width = Math.min(
        mask.width,
        Math.max(LEAST_TINTED_SIDE, 2 ** Math.ceil(Math.log2(pixels))),
    );
    const key = `${number} ${colour} ${width}`;
    const known = tinted.get(key);
    if (known) {
        return known;
    }
    if (tintedPixels > MOST_TINTED_PIXELS) {
        tinted.clear();
        tintedPixels = 0;
    }
    const canvas = document.createElement("canvas");
    canvas.width = width;
    canvas.height = Math.ceil((width * mask.height) / mask.width);
    const context = getContext(canvas);
    context.imageSmoothingQuality = "medium";
    context.drawImage(mask, 0, 0, width, canvas.height);
    context.globalCompositeOperation = "source-in";
    context.fillStyle = colour;
    context.fillRect(0, 0, width, canvas.height);
    tinted.set(key, canvas);
    tintedPixels += width * canvas.height;
    return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function getContext(canvas) {
    const context = canvas.getContext("2d");
    if (!context) {
        throw new Error("The canvas has no context");
    }
    return context;
}
