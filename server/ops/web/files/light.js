// Torches and lamps. Their pools are drawn into a small picture, through which the lit ground shows over the cold.
/** @import {Area, Ground} from "./ground.js" */
/** @import {Light} from "./messages.js" */
import {channelsOf, newContext, trace} from "./dom.js";
import {reaches} from "./ground.js";

/** From the middle to the rim: how far out, how bright, and how opaque. */
const falloffs = {
    torch: [[0, 1, 1], [0.2, 0.92, 1], [0.55, 0.58, 1], [0.8, 0.42, 0.65], [1, 0.3, 0]],
    lamp: [[0, 0.9, 0.85], [0.4, 0.7, 0.45], [1, 0.5, 0]],
    flood: [[0, 0.8, 1], [0.7, 0.5, 0.9], [1, 0.4, 0]],
};

const pools = newContext();
const warm = newContext();

/** @type {Map<string, number[]>} Lamps stand still, and so do their shadows. */
const outlines = new Map();

/**
 * The corners of all that a light reaches. A ray lights the near side of the wall that stops it: most of all one that
 * goes up the screen, since it meets a wall's face.
 * @param {Ground} ground
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function castRays(ground, x, y, radius) {
    const step = Math.max(1.5, ground.stride);
    const rays = Math.ceil(Math.min(240, (3 * radius) / step));
    const corners = [];
    for (let ray = 0; ray < rays; ++ray) {
        const [across, down] = [Math.cos((2 * Math.PI * ray) / rays), Math.sin((2 * Math.PI * ray) / rays)];
        let reach = step;
        while (reach < radius && !ground.isWall(x + across * reach, y + down * reach)) {
            reach += step;
        }
        const deepest = reach + 5 - 7 * Math.min(down, 0);
        while (reach < deepest && ground.isWall(x + across * reach, y + down * reach)) {
            reach += step;
        }
        corners.push(x + across * reach, y + down * reach);
    }
    return corners;
}

/**
 * @param {Ground} ground
 * @param {Light} light
 * @param {number} ahead
 */
function drawPool(ground, light, ahead) {
    const [x, y] = [light.x + light.vx * ahead, light.y + light.vy * ahead];
    const channels = channelsOf(light.colour).slice(0, 3);
    const gradient = pools.createRadialGradient(x, y, 0, x, y, light.radius);
    for (const [reach, level, opacity] of falloffs[light.kind]) {
        gradient.addColorStop(reach, `rgba(${channels.map((channel) => channel * level)},${opacity * light.strength})`);
    }
    pools.fillStyle = gradient;
    // The brightest torch counts, and not the sum, or a crowd would burn the stone white.
    pools.globalCompositeOperation = light.kind === "lamp" ? "source-over" : "lighten";
    if (light.kind === "flood") {
        pools.fillRect(x - light.radius, y - light.radius, 2 * light.radius, 2 * light.radius);
        return;
    }
    const key = `${ground.name} ${ground.stride} ${ground.complete} ${x} ${y} ${light.radius}`;
    const corners = outlines.get(key) ?? castRays(ground, x, y, light.radius);
    if (outlines.size > 1000) {
        outlines.clear();
    }
    outlines.set(key, corners);
    trace(pools, corners);
    pools.fill();
}

/**
 * Clears it, and has it show the view at a scale. It never shrinks, which would cost more than the spare room does.
 * @param {CanvasRenderingContext2D} context
 * @param {Area} view
 * @param {number} scale
 */
function prepare(context, view, scale) {
    const [width, height] = [view.right - view.left, view.bottom - view.top].map((side) => Math.ceil(side * scale));
    if (context.canvas.width < width || context.canvas.height < height) {
        context.canvas.width = Math.max(context.canvas.width, width);
        context.canvas.height = Math.max(context.canvas.height, height);
    }
    context.restore();
    context.clearRect(0, 0, width + 1, height + 1);
    context.save();
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    context.setTransform(scale, 0, 0, scale, -view.left * scale, -view.top * scale);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CanvasRenderingContext2D} picture
 * @param {Area} view
 */
function lay(context, picture, {left, top, right, bottom}) {
    const scale = picture.getTransform().a;
    const [width, height] = [right - left, bottom - top];
    context.drawImage(picture.canvas, 0, 0, width * scale, height * scale, left, top, width, height);
}

/**
 * @param {CanvasRenderingContext2D} context In the maze's pixels, with the cold ground on it.
 * @param {Ground} ground
 * @param {Area} view
 * @param {Light[]} lights
 * @param {number} ahead
 * @param {number} daylight From 0 to 1, all over.
 */
export function drawLight(context, ground, view, lights, ahead, daylight) {
    const near = lights.filter(({x, y, radius}) => reaches(view, x, y, radius));
    if (near.length === 0 && daylight === 0) {
        return;
    }
    const grain = 2 * ground.stride; // Stretching the pools back to size softens the shadows' edges.
    const area = {...view, left: view.left - (view.left % grain), top: view.top - (view.top % grain)};
    prepare(pools, area, 1 / grain);
    pools.fillStyle = `rgba(150,138,124,${0.9 * daylight})`;
    pools.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    near.forEach((light) => drawPool(ground, light, ahead));

    prepare(warm, area, 1 / ground.stride);
    ground.draw(warm, "lit");
    for (const operation of /** @type {const} */ (["multiply", "destination-in"])) {
        warm.globalCompositeOperation = operation;
        lay(warm, pools, area);
    }
    const zoom = context.getTransform().a * ground.stride;
    context.imageSmoothingEnabled = !Number.isInteger(zoom) && zoom < 3;
    lay(context, warm, area);
}
