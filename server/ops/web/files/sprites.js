// Sprites from the game's own sheets, and their halos. A canvas cannot tint as it draws, so tinted copies are kept.
/** @import {Area} from "./ground.js" */
/** @import {MazeFrame, Picture, Source} from "./messages.js" */
import {newContext} from "./dom.js";
import {reaches} from "./ground.js";
import {Downloads} from "./server.js";

const haloPixels = 64;

const sheets = new Downloads(async (response) => createImageBitmap(await response.blob()), 64);

/** @type {Map<string, HTMLCanvasElement>} */
const tinted = new Map();

/** @param {string} tint */
function paintHalo(tint) {
    const context = newContext(haloPixels, haloPixels);
    const middle = haloPixels / 2;
    const glow = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
    for (const reach of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
        glow.addColorStop(reach, tint + Math.round(255 * (1 - reach) ** 2).toString(16).padStart(2, "0"));
    }
    context.fillStyle = glow;
    context.fillRect(0, 0, haloPixels, haloPixels);
    return context.canvas;
}

/**
 * Undefined until its sheet has come.
 * @param {Source} source
 * @param {string} tint
 */
function paintSprite({file, x, y, width, height, blank}, tint) {
    const sheet = sheets.get(`art/${file}`);
    if (!sheet) {
        return undefined;
    }
    const context = newContext(Math.max(width, 1), Math.max(height, 1));
    context.fillStyle = tint;
    context.fillRect(0, 0, width, height);
    for (const operation of /** @type {const} */ (["multiply", "destination-in"]).slice(blank ? 1 : 0)) {
        context.globalCompositeOperation = operation;
        context.drawImage(sheet, -x, -y);
    }
    return context.canvas;
}

/** @type {WeakMap<Picture, HTMLCanvasElement>} Quicker to search than the above. */
const images = new WeakMap();

/** @param {Picture} picture */
function imageOf(picture) {
    if (!images.has(picture)) {
        const {source, tint} = picture;
        const key = tint + Object.values(source ?? {});
        const image = tinted.get(key) ?? (source ? paintSprite(source, tint) : paintHalo(tint));
        if (tinted.size > 1500) {
            tinted.clear();
        }
        if (image) {
            tinted.set(key, image);
            images.set(picture, image);
        }
    }
    return images.get(picture);
}

/**
 * @param {CanvasRenderingContext2D} context In the maze's pixels.
 * @param {Area} view
 * @param {MazeFrame["sprites"]} sprites
 * @param {Picture[]} pictures
 * @param {number} ahead
 */
export function drawSprites(context, view, sprites, pictures, ahead) {
    const {a: zoom, e: left, f: top} = context.getTransform();
    context.save();
    sprites.picture.forEach((number, index) => {
        const picture = pictures[number];
        const x = sprites.x[index] + sprites.vx[index] * ahead;
        const y = sprites.y[index] + sprites.vy[index] * ahead;
        const image = reaches(view, x, y, Math.abs(picture.width) + Math.abs(picture.height)) && imageOf(picture);
        if (image) {
            const [cos, sin] = [zoom * Math.cos(picture.angle), zoom * Math.sin(picture.angle)];
            context.setTransform(cos * picture.width, sin * picture.width, -sin * picture.height, cos * picture.height,
                Math.round(left + x * zoom), Math.round(top + y * zoom));
            context.globalAlpha = sprites.opacity[index] / 100;
            context.globalCompositeOperation = picture.source ? "source-over" : "lighter";
            context.imageSmoothingEnabled = !picture.source || zoom < 1.5;
            context.drawImage(image, -0.5, -0.5, 1, 1);
        }
    });
    context.restore();
}
