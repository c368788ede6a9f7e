// Asks the server for things. Every URL is relative, so that the page works under a proxy's sub-path.

/** The server's own words for why not. */
export class Refusal extends Error {
    /** Asking again would only use up the guesses that a whole proxy's visitors share. */
    final = false;
}

/**
 * @param {string} path Under viewer/.
 * @param {AbortSignal} signal
 */
export async function ask(path, signal = AbortSignal.timeout(30000)) {
    const url = new URL(`../viewer/${path}`, location.origin + location.pathname);
    // A private room's code, and an invite's secret.
    const granted = new URLSearchParams(document.getElementById("viewer")?.dataset.query);
    granted.forEach((value, name) => url.searchParams.set(name, value));
    const response = await fetch(url, {signal});
    if (!response.ok) {
        const isOurs = response.headers.get("Content-Type")?.includes("json");
        const final = response.status === 401 || response.status === 403;
        const refusal = isOurs && new Refusal((await response.json()).error);
        throw refusal ? Object.assign(refusal, {final}) : new Error(response.statusText);
    }
    return response;
}

/** @param {unknown} error */
export function isFinal(error) {
    return error instanceof Refusal && error.final;
}

/** @param {unknown} error */
export function wordsFor(error) {
    const cause = error instanceof Refusal ? error.message : "the server does not answer";
    return `${cause[0].toUpperCase()}${cause.slice(1)}.${isFinal(error) ? "" : " Trying again…"}`;
}

/**
 * It grows with the failures, and varies so that a crowd does not come back all at once.
 * @param {number} failures
 */
export function retryMs(failures) {
    return Math.min(500 * 2 ** failures, 8000) * (0.5 + Math.random() / 2);
}

let downloading = 0;

export function isDownloading() {
    return downloading > 0;
}

/**
 * Fetches each thing once it is wanted, and again after a pause if that fails.
 * @template Value
 */
export class Downloads {
    /** @type {Map<string, Value>} The last to be wanted comes last. */
    #kept = new Map();
    /** @type {Set<string>} */
    #busy = new Set();
    #failures = 0;
    problem = "";

    /**
     * @param {(response: Response) => Promise<Value>} read
     * @param {number} mostKept
     */
    constructor(read, mostKept) {
        this.read = read;
        this.mostKept = mostKept;
    }

    /**
     * Undefined until it has come.
     * @param {string} path
     */
    get(path) {
        const value = this.peek(path);
        if (value === undefined && !this.#busy.has(path) && this.#busy.size < 2) {
            this.#fetch(path);
        }
        return value;
    }

    /** @param {string} path */
    peek(path) {
        const value = this.#kept.get(path);
        if (value !== undefined) {
            this.#kept.delete(path);
            this.#kept.set(path, value);
        }
        return value;
    }

    /** @param {string} path */
    async #fetch(path) {
        this.#busy.add(path);
        ++downloading;
        try {
            this.#kept.set(path, await this.read(await ask(path)));
            [...this.#kept.keys()].slice(0, -this.mostKept).forEach((old) => this.#kept.delete(old));
            this.#failures = 0;
            this.problem = "";
        } catch (error) {
            this.problem = wordsFor(error);
            await new Promise((resume) => isFinal(error) || setTimeout(resume, retryMs(this.#failures++)));
        }
        this.#busy.delete(path);
        --downloading;
    }
}
