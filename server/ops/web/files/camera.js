// Which mazes are shown, and where: one racer's surroundings, or the whole floor.
/** @import {Floor, Moment, Racer} from "./messages.js" */

/**
 * Where a maze's corner is on the canvas, and how many of the canvas's pixels one of its own takes.
 * @typedef {{maze: number, x: number, y: number, zoom: number, subject?: Racer}} Placement
 * @typedef {{width: number, height: number}} Size
 */

/**
 * In the grid that leaves the mazes largest.
 * @param {Floor} floor
 * @param {Size} canvas
 * @returns {Placement[]}
 */
function arrange({mazes}, canvas) {
    const gap = mazes.length > 1 ? 12 : 0;
    const width = Math.max(...mazes.map((maze) => maze.width)) + gap;
    const height = Math.max(...mazes.map((maze) => maze.height)) + gap;
    const grids = mazes.map((_, index) => {
        const [columns, rows] = [index + 1, Math.ceil(mazes.length / (index + 1))];
        return {columns, rows, zoom: Math.min(canvas.width / (columns * width), canvas.height / (rows * height))};
    });
    const {columns, rows, zoom} = grids.reduce((best, grid) => (grid.zoom > best.zoom ? grid : best));
    return mazes.map((size, maze) => {
        const row = Math.floor(maze / columns);
        const inRow = Math.min(columns, mazes.length - row * columns);
        const x = ((maze % columns) + 0.5 - inRow / 2) * width - size.width / 2;
        const y = (row + 0.5 - rows / 2) * height - size.height / 2;
        return {maze, x: Math.round(canvas.width / 2 + x * zoom), y: Math.round(canvas.height / 2 + y * zoom), zoom};
    });
}

/**
 * Keeps the middle of a view far enough from a maze's edges to show little beyond them.
 * @param {number} wanted
 * @param {number} half Of the view.
 * @param {number} whole Of the maze.
 */
function within(wanted, half, whole) {
    const margin = 24; // For a name above a racer.
    return 2 * (half - margin) < whole ? Math.min(Math.max(wanted, half - margin), whole - half + margin) : whole / 2;
}

export class Camera {
    kind = "director";
    /** The name of whom to follow. Unlike a seat, it holds from one match to the next. */
    followed = "";
    #shot = "";
    #x = 0;
    #y = 0;

    /**
     * Undefined for the whole floor.
     * @param {Moment} moment
     * @returns {Racer | undefined}
     */
    subject({clip, frame}) {
        if (frame.reveal || this.kind === "floor") {
            return undefined;
        }
        const directed = frame.racers.find((racer) => racer.seat === frame.director?.seat);
        if (this.kind === "director") {
            return directed;
        }
        this.followed ||= clip.cast[(directed ?? frame.racers[0])?.seat]?.name ?? "";
        const name = this.followed.toLowerCase();
        return frame.racers.find(({seat}) => clip.cast[seat].name.toLowerCase() === name) ?? directed;
    }

    /**
     * @param {Moment} moment
     * @param {Size} canvas
     * @returns {Placement[]}
     */
    place(moment, canvas) {
        const racer = this.subject(moment);
        if (!racer) {
            this.#shot = "";
            return arrange(moment.clip.floor, canvas);
        }
        // A whole number keeps the art crisp.
        const zoom = Math.max(1, Math.round(Math.min(canvas.width / 260, canvas.height / 230)));
        const size = moment.clip.floor.mazes[racer.maze];
        const lead = moment.ahead + 0.3;
        const x = within(racer.x + racer.vx * lead, canvas.width / (2 * zoom), size.width);
        const y = within(racer.y + racer.vy * lead, canvas.height / (2 * zoom), size.height);
        const shot = `${moment.clip.floor.ground} ${racer.seat} ${racer.maze} ${canvas.width} ${canvas.height}`;
        const jumps = moment.cut || shot !== this.#shot || Math.hypot(x - this.#x, y - this.#y) > 160;
        const share = jumps ? 1 : 1 - Math.exp(-3.5 * moment.elapsed);
        this.#shot = shot;
        this.#x += (x - this.#x) * share;
        this.#y += (y - this.#y) * share;
        return [{
            maze: racer.maze,
            x: Math.round(canvas.width / 2 - this.#x * zoom),
            y: Math.round(canvas.height / 2 - this.#y * zoom),
            zoom,
            subject: racer,
        }];
    }
}
