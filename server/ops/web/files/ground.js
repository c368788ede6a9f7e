// A maze's ground comes from the server in square pages, at every pixel or at every second, fourth and so on to suit
// the zoom. Each page is three pictures, one under another: cold, lit, and the walls.
/** @import {Floor} from "./messages.js" */
import {newContext} from "./dom.js";
import {Downloads} from "./server.js";

const pageTexels = 512;
const maxStride = 64;

/**
 * @typedef {{image: ImageBitmap, width: number, height: number, walls: Uint8Array}} Page
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area
 */

/**
 * Whether something at a place could show in a view.
 * @param {Area} view
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function reaches({left, top, right, bottom}, x, y, radius) {
    return x + radius > left && x - radius < right && y + radius > top && y - radius < bottom;
}

/**
 * @param {Response} response
 * @returns {Promise<Page>}
 */
async function readPage(response) {
    const image = await createImageBitmap(await response.blob());
    const [width, height] = [image.width, image.height / 3];
    const context = newContext(width, height);
    context.drawImage(image, 0, -2 * height);
    const {data} = context.getImageData(0, 0, width, height);
    const walls = new Uint8Array(width * height).map((_, index) => data[4 * index] >> 7);
    return {image, width, height, walls};
}

const pages = new Downloads(readPage, 32);

/** The part of a maze's ground that is in view, as far as it has come. */
export class Ground {
    /** @type {{page: Page, x: number, y: number, stride: number}[]} The coarsest first. */
    #parts = [];
    stride = 1;
    complete = true;

    /**
     * @param {Floor} floor
     * @param {number} maze
     * @param {Area} view
     * @param {number} zoom
     * @param {number} mazesShown
     */
    constructor(floor, maze, view, zoom, mazesShown) {
        const pixels = (view.right - view.left) * (view.bottom - view.top) * mazesShown;
        while (this.stride < maxStride && (zoom * this.stride < 0.6 || pixels > 1.5e6 * this.stride ** 2)) {
            this.stride *= 2;
        }
        this.name = `${floor.ground}/${maze}`;
        this.complete = this.#gather(view, this.stride, (path) => pages.get(path));
        for (let stride = 2 * this.stride; !this.complete && stride <= maxStride; stride *= 2) {
            this.#gather(view, stride, (path) => pages.peek(path));
        }
    }

    /**
     * @param {Area} view
     * @param {number} stride
     * @param {(path: string) => Page | undefined} find
     */
    #gather(view, stride, find) {
        const side = pageTexels * stride;
        let all = true;
        for (let row = Math.floor(view.top / side); row * side < view.bottom; ++row) {
            for (let column = Math.floor(view.left / side); column * side < view.right; ++column) {
                const page = find(`${this.name}/${stride}/${column}/${row}.png`);
                all &&= page !== undefined;
                if (page) {
                    this.#parts.unshift({page, x: column * side, y: row * side, stride});
                }
            }
        }
        return all;
    }

    /**
     * @param {CanvasRenderingContext2D} context In the maze's pixels.
     * @param {"cold" | "lit"} look
     */
    draw(context, look) {
        const {a: zoom, e: left, f: top} = context.getTransform();
        context.save();
        context.resetTransform();
        for (const {page, x, y, stride} of this.#parts) {
            // To whole pixels, or there would be seams between the pages.
            const [fromX, toX] = [x, x + page.width * stride].map((edge) => Math.round(left + edge * zoom));
            const [fromY, toY] = [y, y + page.height * stride].map((edge) => Math.round(top + edge * zoom));
            context.imageSmoothingEnabled = !Number.isInteger(zoom * stride) && zoom * stride < 3;
            context.drawImage(page.image, 0, look === "lit" ? page.height : 0, page.width, page.height,
                fromX, fromY, toX - fromX, toY - fromY);
        }
        context.restore();
    }

    /**
     * What is out of view counts as floor.
     * @param {number} x
     * @param {number} y
     */
    isWall(x, y) {
        for (const part of this.#parts) {
            const across = Math.floor((x - part.x) / part.stride);
            const down = Math.floor((y - part.y) / part.stride);
            if (across >= 0 && down >= 0 && across < part.page.width && down < part.page.height) {
                return part.page.walls[down * part.page.width + across] === 1;
            }
        }
        return false;
    }
}
