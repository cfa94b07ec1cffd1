// Code that needs a newer Node or a package, as against a mistake. See src/lang/unsupported.rs.
"use strict";

const { Unsupported } = require("./errors.js");

const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
/** The owner's name, the owner, the version that added these members, and the members. */
const NEWER_MEMBERS = [
    ["Iterator.prototype", ITERATOR, 22, "drop every filter find flatMap forEach map reduce"],
    ["Iterator.prototype", ITERATOR, 22, "some take toArray"],
    ["Set.prototype", Set.prototype, 22, "difference intersection symmetricDifference union"],
    ["Set.prototype", Set.prototype, 22, "isDisjointFrom isSubsetOf isSupersetOf"],
    ["RegExp", RegExp, 24, "escape"],
];

/** Where this Node lacks a member, puts one there that says so. @param {string} code */
function reportNewerMembers(code) {
    const report = (owner, name, feature, version) => {
        const value = () => {
            throw new Unsupported("version", `\`${feature}\``, `Node.js ${version}`);
        };
        Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    };
    for (const [ownerName, owner, version, names] of NEWER_MEMBERS) {
        for (const name of names.split(" ")) {
            const feature = `${ownerName}.${name}`;
            // A file that names it in full brings its own, if there is none.
            if (!(name in owner) && !code.includes(feature)) report(owner, name, feature, version);
        }
    }
    if (!globalThis.Iterator && code.includes("Iterator.from(")) {
        report((globalThis.Iterator = {}), "from", "Iterator.from", 22);
    }
}

/** The package, if it is on `NODE_PATH`. @param {string} name @returns {any} */
function installed(name) {
    try {
        require.resolve(name);
    } catch {
        return undefined;
    }
    return require(name);
}

/** @param {string} name A package. @returns {never} */
function throwNotInstalled(name) {
    throw new Unsupported("package", name, `npm install --global ${name}`);
}

module.exports = { installed, reportNewerMembers, throwNotInstalled };
