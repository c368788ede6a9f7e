// What the server sends the viewer, as server/viewer writes it. Places are in the maze's pixels, speeds in pixels a
// second, and colours as CSS has them. Nothing here says what a thing is: the page only draws what it is given.

export const ticksPerSecond = 60;
export const frameTicks = 3;
export const clipFrames = 10;

/**
 * Half a second of a floor. It needs nothing that came before it.
 * @typedef {object} Clip
 * @property {Floor} floor
 * @property {Frame[]} frames
 * @property {Picture[]} pictures Its frames' sprites are indexes into these.
 * @property {Route[]} routes
 * @property {Record<number, {name: string, livery: Livery, marker: number[]}>} cast By seat. A marker's radius is 1.
 * @property {Panel} panel
 * @property {number} speed Of the server's clock.
 *
 * @typedef {object} Floor
 * @property {string} ground The URL of its pages, under viewer/.
 * @property {{width: number, height: number}[]} mazes
 * @property {number} startsAt The tick from which routes count.
 * @property {number} trailTicks How long a trail lasts.
 * @property {number} nameHeight Above a racer's feet.
 *
 * @typedef {object} Frame
 * @property {number} tick
 * @property {string} clock
 * @property {boolean} urgent
 * @property {Racer[]} racers Best first.
 * @property {MazeFrame[]} mazes
 * @property {{name: string, text: string, colour: string}[]} news
 * @property {?{seat: number, reason: string}} director
 * @property {?{light: number, routesUntil: number}} reveal
 *
 * @typedef {{seat: number, maze: number, x: number, y: number, vx: number, vy: number, shown: boolean}} Racer
 * @typedef {{colour: string, shape: number}} Livery
 *
 * @typedef {object} MazeFrame In the order of drawing.
 * @property {Light[]} lights
 * @property {Shape[]} under
 * @property {Record<"picture" | "opacity" | "x" | "y" | "vx" | "vy", number[]>} sprites Opacity is in percent.
 * @property {Shape[]} over
 * @property {Spray[]} sprays Like the ripples, only those that are new.
 * @property {Ripple[]} ripples
 * @property {{x: number, y: number, name: string}[]} exits
 *
 * @typedef {object} Light
 * @property {"torch" | "lamp" | "flood"} kind A flood passes through walls.
 * @property {number} x
 * @property {number} y
 * @property {number} vx
 * @property {number} vy
 * @property {number} radius
 * @property {string} colour
 * @property {number} strength
 *
 * @typedef {{colour: string, corners: number[]}} Shape Its corners are x, y, x, y and so on.
 * @typedef {{x: number, y: number, radius: number, colour: string, seconds: number, progress: number}} Ripple
 *
 * @typedef {object} Spray
 * @property {string} colour
 * @property {string} cooled The colour that they end in.
 * @property {number} size
 * @property {number} lift
 * @property {number} streak For how many seconds of its flight each spark leaves a line.
 * @property {boolean} glows
 * @property {[x: number, y: number, vx: number, vy: number, seconds: number][]} sparks
 *
 * @typedef {object} Picture
 * @property {Source} [source] Without one, it is a halo.
 * @property {number} width Negative mirrors it, like the next.
 * @property {number} height
 * @property {number} angle
 * @property {string} tint
 *
 * @typedef {{file: string, x: number, y: number, width: number, height: number, blank: boolean}} Source
 * @typedef {{seat: ?number, colour: string, maze: number, x: number[], y: number[], tick: number[]}} Route
 *     The one with no seat is the shortest.
 *
 * @typedef {{title: string, subtitle: string, clock: string, note: string, headings: string[], rows: Row[]}} Panel
 * @typedef {object} Row
 * @property {?number} seat Null for one who cannot be followed.
 * @property {string} place
 * @property {string} name
 * @property {Livery} livery
 * @property {boolean} away
 * @property {{text: string, colour: string}[]} cells
 *
 * @typedef {object} Room
 * @property {boolean} delayed
 * @property {number} watching
 * @property {Panel} panel For when there are no clips.
 * @property {string} [pass] It lets this viewer back in once the room is locked.
 *
 * @typedef {object} Outline Of a replay.
 * @property {number} lastTick
 * @property {number} batchClips
 * @property {{tick: number, name: string}[]} floors
 * @property {{tick: number, name: string, text: string, livery: Livery}[]} marks
 */

/**
 * What a live room or a replay has to show at one moment.
 * @typedef {object} Moment
 * @property {Clip} clip
 * @property {Frame} frame
 * @property {number} ahead The match's seconds since that frame.
 * @property {number} elapsed The match's seconds since the last moment.
 * @property {Frame[]} passed The frames that have been reached since then.
 * @property {boolean} cut Time has jumped.
 *
 * @typedef {object} Showing
 * @property {?Moment} moment
 * @property {?Panel} panel In place of the clip's.
 * @property {string} status Words to lay over the picture.
 * @property {string} badge
 * @property {number} watching
 */
