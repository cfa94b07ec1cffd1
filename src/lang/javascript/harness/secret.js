// The function that the judge supplies, through which a solution asks about a secret.
"use strict";

const { LoadError } = require("./errors.js");

/** As in src/lang/supplied.rs. */
const FACTORY = "solution";
// Taken now, because a solution may assign to `process` without declaring it.
const exit = process.exit.bind(process);

class Secret {
    value = 1;
    calls = 0;

    /** @param {any[]} spec As src/lang/spec.rs writes it. */
    constructor([names, , [below, equal, above], mostCalls, exitCode]) {
        this.names = names;
        this.ask = (argument) => {
            if (++this.calls > mostCalls) exit(exitCode);
            return argument > this.value ? above : argument >= this.value ? equal : below;
        };
        for (const name of names) globalThis[name] = this.ask;
    }

    /** Starts a case. @param {number} value */
    keep(value) {
        this.value = value;
        this.calls = 0;
    }

    /** Turns the `const` of a stub into `let`, so that it can be replaced. @param {string} text */
    unsealed(text) {
        const name = `\\b(${this.names.join("|")})\\b`;
        const declared = `[^;\\n]*${name}\\s*=(?![=>])|\\s*\\{[^}]*${name}`;
        return text.replace(new RegExp(`\\bconst\\b(?=${declared})`, "g"), "let  ");
    }

    /**
     * Only once the file has run, since its own tests rest on its own stub.
     * @param {import("./load.js").Script} script @param {Function} [Class] The solution's.
     */
    replaceStubs(script, Class) {
        // Beside the usual name, another is a helper's.
        const isUsed = (name) => new RegExp(`\\b${name}\\b`).test(script.code);
        const name = this.names.find(isUsed) ?? this.names[0];
        try {
            script.evaluate(`${name} = arguments[1]`, this.ask);
        } catch (error) {
            // The top-level code stopped above the stub.
            throw script.failure ?? error;
        }
        for (const owner of [Class, Class?.prototype]) {
            if (owner && name in owner) owner[name] = this.ask;
        }
    }

    /**
     * For a file with a function that takes the supplied one and returns the entry, what calls that.
     * @param {import("./load.js").Script} script @param {string[]} names The entry's.
     * @returns {(() => Function) | undefined}
     */
    entryMaker(script, names) {
        const takesIt = new RegExp(`^[\\w$\\s]*?\\(?\\s*\\b(${this.names.join("|")})\\s*(\\)|=>)`);
        const [factory, entry] = [script.find([FACTORY]), script.find(names) ?? script.onlyExport()];
        const isFactory = (found) => found && takesIt.test(String(found));
        const hasEntry = entry && entry !== factory;
        const chosen = [factory, entry].find(isFactory) ?? (hasEntry ? undefined : factory);
        if (!chosen) return undefined;
        return () => {
            const made = chosen(this.ask);
            if (typeof made === "function") return made;
            throw new LoadError("signature", `\`${chosen.name}\` does not return a function`);
        };
    }
}

module.exports = { Secret };
